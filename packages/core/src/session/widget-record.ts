import { isObject, type JsonObject } from '../json.ts';
import { isTarget, type Target } from '../target.ts';
import { wellFormed } from '../text.ts';
import type { WidgetRequest } from '../tools/tool.ts';
import { isHeightHint } from '../tools/widget-request.ts';

export const RECORD_VERSION = 1;

/** One presented widget, as it is saved. Plain JSON, and a superset of Fa's record. */
export interface WidgetRecord extends WidgetRequest {
  version: number;
  id: string;
  /** What its source was written for. A record that names none is for `fa`. */
  target?: Target;
  /** ISO 8601. */
  createdAt: string;
  eventCount: number;
  toolCallId?: string;
  /** How often `updateWidget` has changed its source. */
  revision?: number;
  /** The fingerprints of the errors that the model was told about, so a reload repeats none. */
  reportedErrors?: string[];
  overflowReported?: boolean;
  /** The user has folded its tile. */
  collapsed?: boolean;
  /** How high its content last was, in pixels. The tile keeps that room until the widget has drawn. */
  lastHeight?: number;
}

const ID_PATTERN = /^[A-Za-z0-9_-]{1,64}$/;

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) > 0;

/** A saved record with defaults for its bad optional fields, or the reason to skip it. */
export function readRecord(saved: unknown): WidgetRecord | string {
  if (!isObject(saved)) return 'it is not an object';
  const { version, title, jsSource, createdAt, eventCount, reportedErrors } = saved;
  const id = saved.id ?? 'dm-replayed';
  if (typeof version === 'number' && version > RECORD_VERSION) {
    return `it has format ${version} and this release reads format ${RECORD_VERSION}; update fa-widget-sdk`;
  }
  if (typeof title !== 'string') return 'its title is not a string';
  if (typeof jsSource !== 'string') return 'its jsSource is not a string';
  if (typeof id !== 'string' || !ID_PATTERN.test(id)) {
    return `its id does not match ${ID_PATTERN.source}`;
  }

  const hasDate = typeof createdAt === 'string' && !Number.isNaN(Date.parse(createdAt));
  return {
    version: RECORD_VERSION,
    id,
    title: wellFormed(title),
    jsSource,
    ...(isObject(saved.initialState) && { initialState: saved.initialState as JsonObject }),
    ...(isHeightHint(saved.heightHint) && { heightHint: saved.heightHint }),
    ...(isTarget(saved.target) && { target: saved.target }),
    createdAt: hasDate ? createdAt : new Date().toISOString(),
    eventCount: isCount(eventCount) ? eventCount : 0,
    ...(isCount(saved.revision) && { revision: saved.revision }),
    ...(typeof saved.toolCallId === 'string' && { toolCallId: saved.toolCallId }),
    ...(Array.isArray(reportedErrors) && { reportedErrors: reportedErrors.map(String) }),
    ...(saved.overflowReported === true && { overflowReported: true }),
    ...(saved.collapsed === true && { collapsed: true }),
    ...(isCount(saved.lastHeight) && { lastHeight: saved.lastHeight }),
  };
}
