import { isObject, type JsonObject } from '../json.ts';
import type { ChatLimits } from '../limits.ts';
import { isLongerThan, utf8Length, wellFormed } from '../text.ts';
import { fromJsonText } from './check-arguments.ts';
import { readSource } from './read-source.ts';
import { ToolError, type WidgetRequest } from './tool.ts';

export function isHeightHint(value: unknown): value is number {
  return typeof value === 'number' && Number.isFinite(value) && value > 0;
}

export function checkBytes(name: string, text: string, limit: number): void {
  const bytes = utf8Length(text);
  if (bytes > limit) {
    throw new ToolError(`${name} must be at most ${limit} UTF-8 bytes (got ${bytes})`);
  }
}

export function readJsSource(jsSource: unknown, limits: ChatLimits): string {
  if (typeof jsSource !== 'string') throw new ToolError('jsSource must be a string');
  checkBytes('jsSource', jsSource, limits.sourceBytes);
  return readSource(jsSource);
}

/** A copy of the argument `name`, whose keys are to become storage entries. */
export function readState(name: string, sent: unknown, limits: ChatLimits): JsonObject {
  const state = fromJsonText(sent);
  if (!isObject(state)) throw new ToolError(`${name} must be a JSON object when present`);
  const json = JSON.stringify(state);
  checkBytes(name, json, limits.initialStateBytes);
  return JSON.parse(json) as JsonObject;
}

/** The widget that a call's arguments ask for. Throws at the first that is wrong. */
export function readRequest(args: Record<string, unknown>, limits: ChatLimits): WidgetRequest {
  const { title, jsSource, initialState, heightHint } = args;
  if (typeof title !== 'string' || !title.trim()) {
    throw new ToolError('title must be a non-empty string');
  }
  if (isLongerThan(title, limits.titleLength)) {
    throw new ToolError(`title must be at most ${limits.titleLength} characters`);
  }
  const request: WidgetRequest = {
    title: wellFormed(title),
    jsSource: readJsSource(jsSource, limits),
  };
  if (initialState != null) request.initialState = readState('initialState', initialState, limits);
  if (heightHint != null) {
    if (!isHeightHint(heightHint)) {
      throw new ToolError('heightHint must be a positive number when present');
    }
    request.heightHint = heightHint;
  }
  return request;
}
