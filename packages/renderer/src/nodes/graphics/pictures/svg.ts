import { MAX_SVG_ELEMENTS, type BoxOf } from '@fa-widget/tree';
import brokenImage from '@material-design-icons/svg/filled/broken_image.svg?raw';
import imageNotSupported from '@material-design-icons/svg/filled/image_not_supported.svg?raw';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { missingPicture, picture } from './picture.ts';
import { svgTitle, svgUrl } from './svg-document.ts';
import { svgWeight } from './svg-weight.ts';

class Svg extends StatefulView<BoxOf<'svg'>> {
  #unreadable?: string;

  readonly #onError = () => {
    this.#unreadable = this.box.props.data;
    this.stage.report(this.box, {
      code: 'resource-failed',
      message: 'This svg is not a well-formed SVG document.',
      fix: 'Start with <svg>, close every tag, quote every attribute, and write & as &amp;.',
    });
    this.redraw();
  };

  protected override changed(before: BoxOf<'svg'> | undefined) {
    const { data } = this.box.props;
    if (data === before?.props.data || svgWeight(data, MAX_SVG_ELEMENTS) <= MAX_SVG_ELEMENTS)
      return;
    this.#unreadable = data;
    this.stage.report(this.box, {
      code: 'draw-failed',
      message: `This svg draws over ${MAX_SVG_ELEMENTS} elements, counting each use of one.`,
      fix: 'Simplify it, and let no element refer to itself.',
    });
  }

  protected template() {
    const { box } = this;
    const onError = this.#onError;
    const { data } = box.props;
    if (data && data !== this.#unreadable) {
      return picture(box, { url: svgUrl(box.props), alt: svgTitle(data), onError });
    }
    return missingPicture(
      box,
      data ? brokenImage : imageNotSupported,
      this.stage.strings.imageMissing,
    );
  }
}

export const view = stateful(Svg);
export { pictureStyles as styles } from './picture.ts';
