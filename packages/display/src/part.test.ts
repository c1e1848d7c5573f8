import { expect, test } from 'vitest';
import { fileNameOf } from './part.ts';

test.each([
  ['file:///C:/docs/%E5%A0%B1%E5%91%8A%201.txt?v=2', '報告 1.txt'],
  ['s://notes/%E5%A0%B1%E5%91%8A', '報告.txt'],
  ['s://notes/report%2Emd', 'report.md'],
  ['s://notes/100%.txt', '100%.txt'],
  ['s://notes/%95%F1%8D%90.txt', '%95%F1%8D%90.txt'],
  ['s://files/..%2Fdocs%5Ca.txt', 'a.txt'],
  ['s://files/a%0A%E2%80%AEtxt.exe', 'a__txt.exe'],
])('%s is saved as %s', (uri, name) => {
  expect(fileNameOf({ kind: 'text', label: 'resource', text: '', uri })).toBe(name);
});
