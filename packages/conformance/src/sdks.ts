// The failures that the official SDKs and FastMCP cause by themselves. A server does not name its SDK, so that is told from
// the wording and layout of its answers. The tests run each SDK, and fail on a failure that is not listed here.

import { isDeepStrictEqual } from 'node:util';
import { type Check, UNKNOWN } from './check.ts';
import { unknownMethodAnswer } from './checks/json-rpc.ts';
import { unknownToolAnswer } from './checks/unknown-names.ts';
import { errorOf, type Exchange } from './exchange.ts';
import type { Subject } from './subject.ts';
import { type Failed, verdictOf } from './verdict.ts';

interface Answers {
  /** The text of the response to `initialize` or `server/discover`. */
  opening: string;
  unknownMethod: unknown;
  /** The same as text, which need not be JSON-RPC. */
  unknownMethodText: string;
  unknownTool: string;
}

interface Sdk {
  name: string;
  isUnofficial?: true;
  isUsed(answers: Answers): boolean;
  /** By check, what is in the failure's message or response if the SDK is the cause. */
  causes: Record<string, RegExp>;
  /** By check, what an author can do about a default of the SDK's. */
  fixes?: Record<string, string>;
}

/** Its high-level server answers a list itself, where the low-level one leaves that to the author. */
const IGNORES_CURSOR = /got a result(?![^]*"nextCursor")/;
const IGNORES_TEXT = /^Text that is not JSON got (?:no response|HTTP 400), not error -32700\.$/m;
const LAST_IS_ID = /^\{"result":.*,"jsonrpc":"2\.0","id":\d+\}$/s;
const PYTHON_1_ERROR = { code: -32_602, message: 'Invalid request parameters', data: '' };
const PYTHON_TOOL = `"Unknown tool: ${UNKNOWN.name}"`;
const TYPESCRIPT_1_TOOL = `"MCP error -32602: Tool ${UNKNOWN.name} not found"`;
const CHECKS_NO_ORIGIN = 'Add a middleware that answers 403 unless Origin is absent or one that you allow.';
const CHECKS_NO_ARGUMENTS = "Check the required arguments in the prompt's handler, and return error -32602.";
const GOT_RESULT = /got a result/;
const GOT_200 = /got HTTP 200/;

const isTypeScript = ({ opening }: Answers): boolean => LAST_IS_ID.test(opening);
const isPython1 = ({ unknownMethod }: Answers): boolean => isDeepStrictEqual(unknownMethod, PYTHON_1_ERROR);
const isPython2 = ({ unknownMethod }: Answers): boolean =>
  isDeepStrictEqual(unknownMethod, { code: -32_601, message: 'Method not found', data: UNKNOWN.method });
const isNotFound = ({ unknownMethod }: Answers, message: string): boolean =>
  isDeepStrictEqual(unknownMethod, { code: -32_601, message });
const JAVA_VALIDATOR =
  'Give the transport a validator of Host and Origin, with httpHeaderValidator() on its builder.';

const SDKS: Sdk[] = [
  {
    name: 'TypeScript SDK 1.x',
    isUsed: (answers) => isTypeScript(answers) && answers.unknownTool.includes(TYPESCRIPT_1_TOOL),
    causes: {
      'invalid-cursor': IGNORES_CURSOR,
      'unknown-tool': /isError/,
      'unknown-resource': /"MCP error -32602: Resource \S+ not found"/,
      'foreign-origin': GOT_200,
      'dns-rebinding': GOT_200,
    },
    fixes: {
      'foreign-origin': CHECKS_NO_ORIGIN,
      'dns-rebinding': "Make the app with the SDK's createMcpExpressApp(), which checks Host.",
    },
  },
  {
    name: 'TypeScript SDK 2.x',
    isUsed: (answers) =>
      isTypeScript(answers) &&
      answers.unknownTool.includes(`-32602,"message":"Tool ${UNKNOWN.name} not found"`),
    causes: {
      'invalid-cursor': IGNORES_CURSOR,
      'unknown-resource': /-32602,"message":"Resource not found: /,
    },
  },
  {
    name: 'TypeScript SDK',
    isUsed: isTypeScript,
    causes: {
      'malformed-json': IGNORES_TEXT,
      'invalid-log-level': /-32603,"message":"\[\\n.*invalid_(?:enum_)?value/,
    },
  },
  {
    name: 'Python SDK 1.x',
    isUsed: isPython1,
    causes: {
      'unknown-method': /-32602/,
      'malformed-json': IGNORES_TEXT,
      'unknown-resource': /"code":0,"message":"Unknown resource: /,
      'unknown-prompt': /"code":0,"message":"Unknown prompt: /,
      'prompt-argument': /"code":0,"message":"Missing required arguments: /,
    },
  },
  {
    name: 'Python SDK 2.x',
    isUsed: isPython2,
    causes: { 'malformed-json': IGNORES_TEXT, 'unknown-resource': /-32602,"message":"Unknown resource: / },
  },
  {
    name: 'Python SDK',
    isUsed: (answers) =>
      (isPython1(answers) || isPython2(answers)) && answers.unknownTool.includes(PYTHON_TOOL),
    causes: { 'invalid-cursor': IGNORES_CURSOR, 'unknown-tool': /isError/ },
  },
  {
    name: 'FastMCP',
    isUnofficial: true,
    isUsed: (answers) =>
      (isPython1(answers) || isPython2(answers)) &&
      answers.unknownTool.includes(`"Unknown tool: '${UNKNOWN.name}'"`),
    causes: {
      'invalid-cursor': IGNORES_CURSOR,
      'unknown-tool': /isError/,
      'unknown-resource': /-32602,"message":"Resource not found: '/,
    },
  },
  {
    name: 'Go SDK',
    isUsed: (answers) =>
      isNotFound(answers, `method not found: "${UNKNOWN.method}"`) ||
      answers.unknownMethodText.includes('JSON RPC not handled: '),
    causes: {
      'unsupported-version':
        /"method not found: \\"server\/discover|^Bad Request: Unsupported protocol version/m,
      'unknown-method': /^JSON RPC not handled: /m,
      'malformed-json': /^malformed payload: |invalid character '.' after object key/m,
      'unknown-resource': /-32602,"message":"Resource not found"/,
      'prompt-argument': GOT_RESULT,
      'invalid-log-level': GOT_RESULT,
      'foreign-origin': GOT_200,
      'proxy-buffering': /lacks the header/,
      'encoded-name': /header mismatch: Mcp-Name header value '=\?base64\?/,
    },
    fixes: {
      'prompt-argument': CHECKS_NO_ARGUMENTS,
      'foreign-origin': 'Wrap the handler: http.NewCrossOriginProtection().Handler(handler).',
    },
  },
  {
    name: 'Rust SDK',
    isUsed: (answers) => isNotFound(answers, UNKNOWN.method),
    causes: { 'malformed-json': IGNORES_TEXT, 'server-info': /has no /, 'foreign-origin': GOT_200 },
    fixes: {
      'foreign-origin':
        'Call enforce_origin_validation() or with_allowed_origins() on StreamableHttpServerConfig.',
    },
  },
  {
    name: 'Java SDK',
    // Servers written by hand word an unknown method in the same way.
    isUsed: (answers) =>
      isNotFound(answers, `Method not found: ${UNKNOWN.method}`) &&
      answers.unknownTool.includes('"Unknown tool: invalid_tool_name"'),
    causes: {
      'malformed-json': /^\{"jsonRpcError":|exited with code 0.*jackson/m,
      'invalid-cursor': IGNORES_CURSOR,
      'prompt-argument': GOT_RESULT,
      'invalid-log-level': GOT_RESULT,
      'foreign-origin': GOT_200,
      'dns-rebinding': GOT_200,
      'version-header': GOT_200,
    },
    fixes: {
      'prompt-argument': CHECKS_NO_ARGUMENTS,
      'foreign-origin': JAVA_VALIDATOR,
      'dns-rebinding': JAVA_VALIDATOR,
    },
  },
];

const textOf = ({ response, http }: Exchange): string => response?.text ?? http?.body ?? '';

export interface Blame {
  sdk: string;
  /** What the finding adds to the failure. */
  says: string;
  fix: string;
}

export async function blameFor(subject: Subject, { id }: Check, failure: Failed): Promise<Blame | undefined> {
  const responses = failure.evidence.map((each) => ('value' in each ? each.text : textOf(each)));
  const said = [failure.message, ...responses].join('\n');
  const suspects = SDKS.filter(({ causes }) => causes[id]?.test(said));
  if (suspects.length === 0 || failure.isUnanswered) return undefined;
  let sdk: Sdk | undefined;
  await verdictOf(async () => {
    const unknownMethod = await subject.once(unknownMethodAnswer);
    const answers = {
      opening: subject.first.exchange.response?.text ?? '',
      unknownMethod: errorOf(unknownMethod),
      unknownMethodText: textOf(unknownMethod),
      unknownTool:
        (subject.capability('tools') && (await subject.once(unknownToolAnswer)).response?.text) ?? '',
    };
    sdk = suspects.find((each) => each.isUsed(answers));
  });
  if (!sdk) return undefined;
  const fix = sdk.fixes?.[id];
  const cause = fix
    ? 'does not check this unless you set it up'
    : 'does this by itself, so do not look for it in your code';
  return {
    sdk: sdk.name,
    says: `The server answers like ${sdk.isUnofficial ? '' : 'the official '}${sdk.name}, which ${cause}.`,
    fix: fix ?? 'Update the SDK once it has a fix. Until then, ignore this finding with a reason.',
  };
}
