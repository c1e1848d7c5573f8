// `--cli --method`: one request, and its result on stdout.

import type { InspectorError } from '@inspector/errors/error';
import { isAboutDefinition } from '@inspector/checks/definitions';
import type { Responder } from '@inspector/client/input/inputs';
import type { Destination } from '../../one-shot/destination.ts';
import { perform } from './methods.ts';
import { deliver, printApps } from './output.ts';
import type { Request } from './request.ts';
import type { Job, Peer } from '../../one-shot/session.ts';
import type { Target } from '../../target/resolve.ts';

export function requestJob(request: Request, destination: Destination, target: Target): Job {
  const label = request.tool?.name ?? request.method;
  let isJudged = false;

  async function ask(peer: Peer): Promise<InspectorError | undefined> {
    let responder: Promise<Responder> | undefined;
    peer.connection.inputs.responder = async (input, signal) => {
      responder ??= import('../../input/responder.ts').then(({ responderFor }) =>
        responderFor(request.answers, peer, label),
      );
      return (await responder)(input, signal);
    };
    let answer = await perform(peer, request);
    peer.reporter?.stopWaiting();
    if (peer.signal.aborted) return answer.error;
    if (request.isStrict) {
      answer = (await import('../check/strict.ts')).judgeStrictly(answer, peer, target);
      isJudged = true;
    }
    const { resultJson, apps = [], error } = answer;
    if (resultJson === undefined) await printApps(apps, destination.oneLine && request.tool !== undefined);
    else await deliver(resultJson, destination, apps[0]);
    return error;
  }

  return {
    label,
    warnings: request.warnings,
    perform: ask,
    covers: (problem) => isJudged && isAboutDefinition(problem),
  };
}
