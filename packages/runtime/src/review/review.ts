import type { TrialOutcome } from '@fa-widget/core';
import type { Box } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';
import { widgetLimits } from '../widget/widget-limits.ts';
import { dialogStays, lacksHandler, loneAction, noHandler, unanswered } from './check-handlers.ts';
import { shownNonValues, tooWideBoxes } from './check-screen.ts';
import { describeFindings, type ReviewFinding } from './findings.ts';
import { groupByMistake } from './group-by-mistake.ts';
import { REVIEW_LIMITS } from './limits.ts';
import { closingMove, type Move, movesOn, nameOf, planMoves } from './plan-moves.ts';
import { type ReviewOptions, type ReviewRequest, ScratchCopy } from './scratch-copy.ts';
import { trialBoot } from './trial-boot.ts';
import * as verdicts from './verdicts.ts';

const SECOND = 1000;

/** Without one of these, time changes nothing for a widget that has drawn. */
const STARTS_TIMERS = /setTimeout|setInterval|requestAnimationFrame/;

/**
 * Tries a widget on a scratch copy that can send, store and call nothing: draws it, lets a virtual
 * second pass, and works each control of its first screen. With `review: false` it is only loaded.
 * Resolves what is certainly broken, else what is doubtful, else `null`. Needs no DOM.
 * Rejects if the engine cannot start, or on abort.
 */
export function reviewWidget(
  request: ReviewRequest,
  options: ReviewOptions & { review?: boolean } = {},
): Promise<TrialOutcome> {
  return options.review === false
    ? trialBoot(request, options)
    : new Review(request, options).run();
}

class Review {
  readonly #request: ReviewRequest;
  readonly #options: ReviewOptions;
  /** All that the model wrote. */
  readonly #written: string;
  readonly #hasTimers: boolean;
  readonly #findings: ReviewFinding[] = [];
  /** By name, the controls of the first screen that have had no handler on any screen so far. */
  readonly #unhandled = new Map<string, Move>();
  /** The taps that did nothing, and get a second try when other controls have changed the state. */
  readonly #retried = new Set<string>();
  #copy!: ScratchCopy;
  #checked: Box | undefined;
  #screen: { root: Box; moves: Move[] } | undefined;
  #failure: TrialOutcome | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;
  #animatedMs = 0;

  constructor(request: ReviewRequest, options: ReviewOptions) {
    this.#request = request;
    this.#options = options;
    this.#hasTimers = STARTS_TIMERS.test(request.jsSource);
    this.#written = request.jsSource + JSON.stringify(request.initialState ?? {});
  }

  async run(): Promise<TrialOutcome> {
    const { signal } = this.#options;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', this.#stop);
    try {
      await this.#tryFirstScreen();
    } finally {
      signal?.removeEventListener('abort', this.#stop);
      this.#stop();
    }
    signal?.throwIfAborted();
    if (this.#failure) return this.#failure;
    const unhandled = [...this.#unhandled.values()].map(noHandler);
    const findings = describeFindings([...this.#findings, ...unhandled]);
    return findings ? { findings } : null;
  }

  readonly #stop = () => {
    this.#stopped = true;
    clearTimeout(this.#deadline);
    this.#copy?.widget.dispose();
  };

  /** The turn under way may end first: on a busy machine, an endless loop takes longer to tell. */
  readonly #expire = () => {
    this.#stopped = true;
    this.#deadline = setTimeout(this.#stop, REVIEW_LIMITS.lastTurnMs);
    void this.#copy.widget.settled().then(this.#stop);
  };

  get #isOver(): boolean {
    return this.#stopped || this.#failure !== undefined;
  }

  async #tryFirstScreen(): Promise<void> {
    await this.#open();
    const moves = this.#movesNow();
    for (const move of moves) {
      if (lacksHandler(move, this.#request.jsSource))
        this.#unhandled.set(nameOf(move.control), move);
    }
    let left = planMoves(moves);
    for (let copies = 1; !this.#isOver; copies++) {
      const unreached = await this.#makeMoves(left);
      if ([0, left.length].includes(unreached.length) || copies === REVIEW_LIMITS.copies) return;
      left = unreached;
      if (!this.#isOver) await this.#open();
    }
  }

  /** Starts a fresh copy, and brings it to its first screen. */
  async #open(): Promise<void> {
    this.#copy?.widget.dispose();
    const copy = (this.#copy = new ScratchCopy(this.#request, this.#options, () => {
      // Not before: the engine's download is no fault of the widget's.
      this.#deadline ??= setTimeout(this.#expire, REVIEW_LIMITS.totalMs);
    }));
    await copy.widget.settled();
    for (const error of copy.takeErrors()) {
      if (error.code === 'boot-failed' || error.code === 'boot-blocked-by-policy')
        throw new Error(error.message);
      if (error.code !== 'show-error') this.#failure ??= verdicts.failedToLoad(error);
      else if (copy.awaited.length === 0) this.#findings.push(verdicts.startsWithError(error));
    }
    this.#checkScreen();
    await this.#wait(SECOND);
    if (this.#isOver || copy.layout || copy.awaited.length > 0) return;
    await this.#wait(widgetLimits(this.#options.limits).firstRenderMs);
  }

  /**
   * Each move is made on the screen as it then is, so that all of them together are something that
   * a user could do. Returns those whose control was no longer there.
   */
  async #makeMoves(planned: Move[]): Promise<Move[]> {
    const copy = this.#copy;
    const awaitedAtFirst = copy.awaited.length;
    const queue = [...planned];
    const unreached: Move[] = [];
    for (const wanted of queue) {
      if (this.#isOver) return [];
      // After a move that waits for an answer, the next one's throw would prove nothing.
      const isUsable =
        copy.awaited.length === awaitedAtFirst && copy.widget.state.status === 'running';
      const move = isUsable && this.#movesNow().find(({ key }) => key === wanted.key);
      if (!move) unreached.push(wanted);
      // A handler that takes any action answers a button that names none.
      else if (await this.#make(move)) {
        this.#unhandled.delete(nameOf(move.control));
        if (copy.awaited.length === awaitedAtFirst) await this.#closeDialog();
      } else if (this.#needsSecondTry(move)) queue.push(move);
    }
    if (this.#animatedMs >= REVIEW_LIMITS.animationMs)
      await this.#wait(SECOND, 'working the controls');
    return unreached;
  }

  /** Resolves whether the widget did anything. */
  async #make({ actions, doing }: Move): Promise<boolean> {
    const copy = this.#copy;
    const {
      effects,
      layout,
      awaited: [awaited],
    } = copy;
    await copy.work(actions);
    this.#checkErrors(doing, awaited);
    this.#checkScreen(doing);
    const mayWait = this.#animatedMs < REVIEW_LIMITS.animationMs;
    if (mayWait) await this.#wait(SECOND, doing);
    return !mayWait || copy.effects > effects || copy.layout?.root !== layout?.root;
  }

  /** An action closes its dialog on the screen, but only the widget can take it out of the tree. */
  async #closeDialog(): Promise<void> {
    const move = closingMove(this.#movesNow());
    if (!move || this.#isOver) return;
    const { length: awaited } = this.#copy.awaited;
    await this.#make(move);
    const stays = this.#movesNow().some(({ key }) => key === move.key);
    if (stays && !this.#isOver && this.#copy.awaited.length === awaited)
      this.#findings.push(dialogStays(move));
  }

  #needsSecondTry(move: Move): boolean {
    const actionId = loneAction(move, this.#request.jsSource);
    const hasNoHandler = this.#findings.some(({ code }) => code === 'no-event-handler');
    if (actionId === undefined || hasNoHandler || this.#isOver) return false;
    if (!this.#retried.has(move.key)) return Boolean(this.#retried.add(move.key));
    this.#findings.push(unanswered(move, actionId));
    return false;
  }

  async #wait(ms: number, after?: string): Promise<void> {
    const { widget } = this.#copy;
    if (this.#isOver || (!this.#hasTimers && widget.state.tree !== undefined)) return;
    const [start, { tree }] = [performance.now(), widget.state];
    await widget.advance(ms);
    if (after && widget.state.tree !== tree) this.#animatedMs += performance.now() - start;
    this.#checkErrors(after ? `a timer, after ${after},` : 'a timer', this.#copy.awaited[0]);
    this.#checkScreen(after);
  }

  /** `awaited` is a call that was unanswered when the code ran. */
  #checkErrors(doing: string, awaited: string | undefined): void {
    for (const error of this.#copy.takeErrors()) {
      // An error that the widget shows on purpose is its answer to a value, and calls pile up only here.
      if (['show-error', 'limit-calls', 'boot-failed'].includes(error.code)) continue;
      if (error.code === 'boot-no-ui') {
        if (this.#copy.awaited.length === 0) this.#failure ??= verdicts.drewNothing();
      } else if (awaited !== undefined && verdicts.mayBeForWantOfAnswer(error)) {
        this.#findings.push(verdicts.mayThrow(doing, error, awaited));
      } else this.#failure ??= verdicts.failed(doing, error);
    }
  }

  #checkScreen(after?: string): void {
    const { layout } = this.#copy;
    this.#findings.push(...this.#copy.takeDiagnostics());
    if (!layout || layout.root === this.#checked) return;
    const root = (this.#checked = layout.root);
    const found = diagnose(layout);
    const unknown = groupByMistake(found.filter(({ code }) => code === 'unknown-type'));
    if (unknown.length > 0) {
      const firsts = unknown.map(([first]) => first);
      this.#failure ??= verdicts.unknownTypes(firsts, after ? `after ${after}, ` : '');
    }
    const when = after ? `That is after ${after}. ` : '';
    this.#findings.push(
      // The review has its own words for this, which speak of a phone.
      ...found.filter(({ code }) => code !== 'too-wide'),
      ...shownNonValues(root, this.#written, when),
      ...tooWideBoxes(root),
    );
    if (this.#unhandled.size === 0) return;
    for (const move of this.#movesNow()) {
      if (!lacksHandler(move, this.#request.jsSource)) this.#unhandled.delete(nameOf(move.control));
    }
  }

  #movesNow(): Move[] {
    const root = this.#copy.layout?.root;
    if (!root) return [];
    if (root !== this.#screen?.root) this.#screen = { root, moves: movesOn(root) };
    return this.#screen.moves;
  }
}
