import { matchesFields, parseFilter } from '@inspector/events/filter/filter';
import { labelOf } from '@inspector/events/row';
import { expect, test } from 'vitest';
import { unlistedItem } from './items.ts';
import { runFilter } from './kinds.ts';

const read = { seq: 0, time: 0, kind: 'request', size: 0, dir: 'out', method: 'resources/read' } as const;

test.each([
  ['s://users/{id}', ['s://users/7', 's://users/a%2Fb'], ['s://users/7/profile', 's://users/7?a=1']],
  ['s://users/{id}/profile', ['s://users/7/profile'], ['s://users/7', 's://users/7/posts/profile']],
  ['s://{a}-{b}.json', ['s://x-y-z.json'], ['s://x.json', 's://x-y.json5']],
  ['s://users{?q,limit}', ['s://users', 's://users?q=a%26b&limit=1'], ['s://users/7', 's://users?tag=a']],
  ['s://x?a=1{&b}{#c}', ['s://x?a=1&b=2#d/e'], ['s://x?a=12']],
  ['s://x{?filter*}', ['s://x?a=1.10&b=2'], ['s://xy']],
  ['s://x{/a}{.b}{;c}', ['s://x/1.json;c=2', 's://x;c'], ['s://x/1/2']],
  ['s://x{/parts*}', ['s://x/a/b'], ['s://xy/a']],
  ['file:///{+path}', ['file:///a%20b/%E6%97%A5.txt'], ['other://x']],
  ['s://my "報告"/{name:2}', ['s://my%20%22%E5%A0%B1%E5%91%8A%22/ab', 's://my "報告"/ab'], ['s://my/ab']],
  ['s://a*b/{id}', ['s://a*b/1'], ['s://ab/1']],
  ['s://long/{id}/end', [`s://long/${'%E6%97%A5'.repeat(200)}/end`], [`s://other/${'a'.repeat(2000)}`]],
  [`s://${'{a}x'.repeat(200)}y`, [`s://${'x'.repeat(900)}y`], [`s://${'x'.repeat(900)}`]],
])("a template's runs are the URIs that it can give: %#", (template, own, others) => {
  const filter = parseFilter(runFilter(unlistedItem('resourceTemplates', template)));
  expect([...own, ...others].filter((uri) => matchesFields(filter, { ...read, name: labelOf(uri) }))).toEqual(
    own,
  );
});
