// The client that the official conformance suite tests. It plays the user, who signs in when asked, tries
// everything that a server lists and accepts each form as it comes; all of the protocol is the product's.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signInOnLoopback } from '@inspector/oauth/loopback';
import { Connection } from '@inspector/client/connection';
import { fetchList } from '@inspector/client/listing';
import { Trace } from '@inspector/trace/trace';
import { accepted, formDefaults } from '@inspector/protocol/input';

const SAMPLE_VALUES = { number: 2, integer: 2, boolean: true, string: 'sample' };

function sampleArguments({ properties = {}, required = [] } = {}) {
  return Object.fromEntries(required.map((name) => [name, SAMPLE_VALUES[properties[name]?.type]]));
}

/** What the user would put in the server's settings. */
function oauthSettings(scenario, context, folder) {
  const privateKeyFile = context.private_key_pem && join(folder, 'client.pem');
  if (privateKeyFile) writeFileSync(privateKeyFile, context.private_key_pem);
  return {
    grant: scenario.startsWith('auth/client-credentials') ? 'client_credentials' : undefined,
    clientId: context.client_id,
    clientSecret: context.client_secret,
    privateKeyFile,
    // The suite knows this name, and fetches nothing from it.
    clientMetadataUrl:
      scenario === 'auth/basic-cimd' ? 'https://conformance-test.local/client-metadata.json' : undefined,
    dpop: scenario.startsWith('auth/dpop'),
    enterpriseManaged: context.idp_issuer !== undefined,
    idpIssuer: context.idp_issuer,
    idpClientId: context.idp_client_id,
    // The suite's identity provider has no sign-in.
    idpIdToken: context.idp_id_token,
  };
}

async function tryEverything(connection, handshake, { toolCalls }) {
  const list = async (kind) => (await fetchList(connection, kind)).usable;
  const callAll = (method, calls) =>
    Promise.all(calls.map((params) => connection.call(method, JSON.stringify(params)).reply));
  const capabilities = JSON.parse(handshake.capabilitiesJson ?? '{}');
  const tools = await list('tools');
  await callAll(
    'tools/call',
    toolCalls ?? tools.map(({ name, inputSchema }) => ({ name, arguments: sampleArguments(inputSchema) })),
  );
  if (capabilities.resources)
    await callAll(
      'resources/read',
      (await list('resources')).map(({ uri }) => ({ uri })),
    );
  if (capabilities.prompts)
    await callAll(
      'prompts/get',
      (await list('prompts')).map(({ name }) => ({ name })),
    );
}

/** Rejects if no connection comes about. */
export async function drive({ url, scenario, protocolVersion, context = {} }, folder) {
  const connection = new Connection(new Trace());
  connection.inputs.responder = ({ params }) => accepted(formDefaults(params));
  connection.auth.prompt = (session, signal) =>
    signInOnLoopback(session, {
      callbackUrl: 'http://127.0.0.1:0/oauth/callback',
      // The suite's authorization servers redirect at once.
      show: (address) => void fetch(address).then((response) => response.text()),
      signal,
    });
  const oauth = oauthSettings(scenario, context, folder);
  try {
    const status = await connection.connect({ type: 'http', url, headers: {}, protocolVersion, oauth });
    if (status.state !== 'connected') throw new Error(status.failure.message);
    await tryEverything(connection, status.greeting, context);
  } finally {
    await connection.disconnect();
  }
}
