import type { BoxOf } from '@fa-widget/tree';
import { locate } from '../../../drawing/resource.ts';
import { StatefulView } from '../../../drawing/stateful-view.ts';
import { NO_SUCH_FILE, reportFailure } from '../failure.ts';
import { isPlaylist } from './is-playlist.ts';

type ClipBox = BoxOf<'video'> | BoxOf<'audio'> | BoxOf<'audio_player'>;

const UNPLAYABLE = {
  reason: 'it is missing, damaged or in a format that this browser cannot play',
  fix: 'Check the file. MP4, WebM, MP3 and WAV play nearly everywhere.',
};

const PLAYLIST = {
  reason: 'it is text, such as a playlist, which could make requests that the page has not allowed',
  fix: 'Give the clip itself, or the https: URL of the playlist.',
};

const problemWith = (url: string) =>
  isPlaylist(url).then(
    (isRefused) => (isRefused ? PLAYLIST : undefined),
    () => UNPLAYABLE,
  );

/** Owns one media element, and loads a clip into it only when the node's source changes. */
export abstract class ClipView<B extends ClipBox> extends StatefulView<B> {
  /** Why there is nothing to play, in words for the user. */
  protected notice: string | undefined;
  protected abstract readonly media: HTMLMediaElement;
  #url: string | undefined;
  #resources: unknown;
  #lookups = 0;
  #leftOff: { time: number; wasPlaying: boolean } | undefined;

  /** A new clip has been given to the element. */
  protected abstract started(): void;

  protected failed?(notice: string): void;

  protected override changed(before: B | undefined) {
    const { src, loop } = this.box.props;
    this.media.loop = loop;
    if (!before) {
      this.media.preload = 'metadata';
      this.media.addEventListener('error', () => this.#fail(UNPLAYABLE));
    }
    if (before?.props.src !== src) this.#unload();
    else if (this.#resources === this.stage.resources) return;
    if (this.isConnected) void this.#find();
  }

  protected override disconnected() {
    const { currentTime, paused } = this.media;
    if (this.#url) this.#leftOff = { time: currentTime, wasPlaying: !paused };
    this.#release();
  }

  protected override reconnected() {
    void this.#find();
  }

  protected play() {
    // A failure to load comes as an `error` event, and a refusal to autoplay leaves it paused.
    this.media.play().catch(() => {});
  }

  async #find() {
    const { box, stage } = this;
    const lookup = ++this.#lookups;
    this.#resources = stage.resources;
    if (!box.props.src.trim()) return;
    const located = await locate(box.props.src, box, stage);
    const problem = 'url' in located ? await problemWith(located.url) : NO_SUCH_FILE;
    if (lookup !== this.#lookups) return;
    if ('url' in located && !problem) return this.#load(located.url);
    this.#release();
    if ('blockedHost' in located) this.#show(stage.strings.mediaBlocked(located.blockedHost));
    else this.#fail(problem!);
  }

  #load(url: string) {
    if (url === this.#url) return;
    const leftOff = this.#leftOff;
    this.media.src = this.#url = url;
    this.notice = this.#leftOff = undefined;
    if (leftOff) this.media.currentTime = leftOff.time;
    else this.started();
    if (leftOff?.wasPlaying) this.play();
    this.redraw();
  }

  #fail(problem: typeof UNPLAYABLE) {
    this.#show(reportFailure(this.box, this.stage, this.box.props.src, problem));
  }

  #show(notice: string) {
    if (notice === this.notice) return;
    this.notice = notice;
    this.redraw();
    this.failed?.(notice);
  }

  #unload() {
    this.#release();
    this.notice = this.#leftOff = undefined;
  }

  /** Stops the sound and the download, and frees the decoder. */
  #release() {
    this.#lookups++;
    if (!this.#url) return;
    this.#url = undefined;
    this.media.removeAttribute('src');
    this.media.load();
  }
}
