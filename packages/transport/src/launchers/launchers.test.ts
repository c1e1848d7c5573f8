import { expect, test } from 'vitest';
import { launcherOf } from './launchers.ts';

test.each([
  [['/opt/bin/uvx', 'mcp-server-git'], 'uv'],
  [['uv', '--directory', '/a b', 'run', 'server.py'], 'uv'],
  [['cmd', '/c', 'npx', '-y', 'a'], 'npx'],
  [['C:\\Program Files\\nodejs\\npx.cmd', 'a'], 'npx'],
  [['sh', '-c', 'cd a && go run .'], 'go'],
  [['cargo', 'run'], 'cargo'],
  [['./mvnw', '-q', 'exec:java'], 'Maven'],
  [['node', 'server.js', 'npx', 'a'], undefined],
  [['npm', 'start'], undefined],
  [['dotnet', 'server.dll'], undefined],
])('%j starts through %s', ([command, ...args], name) => {
  expect(launcherOf({ command, args })?.name).toBe(name);
});
