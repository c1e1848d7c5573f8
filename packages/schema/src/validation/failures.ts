// Why a value fails a schema, as a tree of keywords.

import {
  type CompiledSchema,
  type EvaluationPlugin,
  interpret,
  type ValidationContext,
} from '@hyperjump/json-schema/experimental';
import type { JsonNode } from '@hyperjump/json-schema/instance/experimental';

export interface Failure {
  /** Or `false`, for the schema that allows nothing. */
  keyword: string;
  /** The keyword's value, as the validator has compiled it. */
  operand: unknown;
  node: JsonNode;
  /** The failures of each schema that the keyword applied and that failed. */
  branches: Failure[][];
  /** How many others it applied. */
  passed: number;
}

/** A keyword's context is also that of each schema that it applies, one after the other. */
interface Context extends ValidationContext {
  failures?: Failure[];
  branches?: Failure[][];
  passed?: number;
}

export function failuresOf(schema: CompiledSchema, value: JsonNode): Failure[] {
  // Most values pass, and that is faster to find without a plugin.
  if (interpret(schema, value).valid) return [];
  let latest: Failure[] = [];
  const plugin: EvaluationPlugin<Context> = {
    afterKeyword([, location, operand], node, { branches = [], passed = 0 }, isValid, outer) {
      if (isValid) return;
      const keyword = location.slice(location.lastIndexOf('/') + 1);
      (outer.failures ??= []).push({ keyword, operand, node, branches, passed });
    },
    afterSchema(_location, node, context, isValid) {
      if (isValid) return void (context.passed = (context.passed ?? 0) + 1);
      latest = context.failures ?? [{ keyword: 'false', operand: false, node, branches: [], passed: 0 }];
      (context.branches ??= []).push(latest);
      context.failures = undefined;
    },
  };
  interpret(schema, value, { plugins: [plugin] });
  return latest;
}
