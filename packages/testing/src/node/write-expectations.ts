import { isObject } from '@fa-widget/core';
import { jsonPlaces, placeOf, type JsonPath } from '../scenario/json-places.ts';
import type { Scenario } from '../scenario/scenario-schema.ts';

/** A scenario file's text with the expectations of `updated`. All else stays as it was written. */
export function writeExpectations(text: string, updated: Scenario): string {
  const written = JSON.parse(text.trim()) as Scenario;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const format = (value: unknown, margin: string) =>
    JSON.stringify(value, null, indent).replaceAll('\n', newline + margin);

  const replace = (path: JsonPath, before: unknown, after: unknown) => {
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    if (
      isObject(before) &&
      isObject(after) &&
      String(Object.keys(before)) === String(Object.keys(after))
    ) {
      for (const key of Object.keys(after)) replace([...path, key], before[key], after[key]);
      return;
    }
    const { start, end } = placeOf(jsonPlaces(text), path);
    const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1))![0];
    text = text.slice(0, start) + format(after, margin) + text.slice(end);
  };

  written.steps?.forEach((step, index) => replace(['steps', index], step, updated.steps?.[index]));
  if (written.expect) {
    replace(['expect'], written.expect, updated.expect);
    return text;
  }
  const closing = text.lastIndexOf('}');
  const head = text.slice(0, closing).trimEnd() + (Object.keys(written).length > 0 ? ',' : '');
  const entry = `${indent}"expect": ${format(updated.expect, indent)}`;
  return [head, entry, text.slice(closing)].join(newline);
}
