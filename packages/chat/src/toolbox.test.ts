import { expect, test } from 'vitest';
import { Toolbox } from './toolbox.ts';

function toolboxOf(names) {
  const servers = Object.entries(names).map(([name, tools]) => ({
    id: name,
    name,
    unmasked: [],
    instructions: `Use ${name}.`,
    tools: tools.map((tool) => JSON.stringify({ name: tool })),
  }));
  return new Toolbox(
    () => servers,
    () => true,
  );
}
const aliasesIn = (toolbox) => toolbox.all().flatMap(({ alias, isOffered }) => (isOffered ? [alias] : []));

test.each([
  ['a portable name stays', { a: ['get-sum'] }, ['get-sum']],
  ['any other is made portable', { a: ['a.b', '1st', '茶'] }, ['a_b', '_1st', '_']],
  ['a changed name gives way to one that stays', { a: ['a.b', 'a_b'] }, ['a_b_2', 'a_b']],
  ['a name on two servers gets theirs', { east: ['echo'], west: ['echo'] }, ['east__echo', 'west__echo']],
  ['long names stay apart', { a: ['x'.repeat(70), 'x'.repeat(71)] }, ['x'.repeat(64), `${'x'.repeat(62)}_2`]],
  ['a tool without a name is left out', { a: [null, 'b'] }, ['b']],
])('%s', (_, names, aliases) => {
  expect(aliasesIn(toolboxOf(names))).toEqual(aliases);
});

test('a tool that is not offered collides with none', () => {
  const toolbox = toolboxOf({ east: ['echo'], west: ['echo'] });
  toolbox.set([{ server: 'west', tool: 'echo', isOffered: false }]);
  expect(aliasesIn(toolbox)).toEqual(['echo']);
});

test('a permission belongs to one server', () => {
  const toolbox = toolboxOf({ east: ['echo'], west: ['echo'] });
  toolbox.set([{ server: 'east', tool: 'echo', isAllowed: true }]);
  expect(toolbox.all().map((tool) => toolbox.isAllowed(tool))).toEqual([true, false]);
});

test("another server's instructions come only with one of its tools", () => {
  const toolbox = toolboxOf({ east: [], west: ['echo'] });
  expect(toolbox.instructions(toolbox.all())).toMatch(/Use east[^]*Use west/);
  toolbox.set([{ server: 'west', tool: 'echo', isOffered: false }]);
  expect(toolbox.instructions(toolbox.all())).toMatch(/Use east\.$/);
});
