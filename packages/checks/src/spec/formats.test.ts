import { expect, test } from 'vitest';
import { checkDefinitions } from '../definitions.ts';

test.each([
  [[], ['s://{a}{+b}{#c}{.d}{/e*}{;f:1}{?g.h,%41}{&i:9999}', "s://日本/it's%20{a}"]],
  [['warning'], ['s://{user-id}', 's://{名前}', 's://my notes/{a}', 's://5%/{a}', 's://%{a}41']],
  [['error'], ['{}', '{a,}', '{a', 'a}', '{{a}}', '{a b}', '{path:path}', '{a:0}', '{a:10000}', '{a:1*}']],
  [['error'], ['{*a}', '{a?}', '{!a}', '{/?a}', '{a=1}', '{-a}', '{a.}', '{a..b}', '{%4}', '{a-b}{$c}']],
])('URI templates that give %j', (expected, templates) => {
  for (const uriTemplate of templates) {
    const findings = checkDefinitions('resourceTemplates', [{ name: 'a', uriTemplate }], undefined);
    expect([uriTemplate, findings.map(({ severity }) => severity)]).toEqual([uriTemplate, expected]);
  }
});
