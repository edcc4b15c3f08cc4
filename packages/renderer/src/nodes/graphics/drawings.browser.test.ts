// @module-tag real-input
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mountTree } from '../../test/mount-tree.ts';

const round = (value) => Math.round(value * 10) / 10 + 0;

/** `[left, top, width, height]` of each match within `root`. A path's is that of its centre line. */
function placesIn(root, selector) {
  const origin = root.getBoundingClientRect();
  return [...root.querySelectorAll(selector)].map((mark) => {
    const { left, top, width, height } = boundsOf(mark);
    return [left - origin.left, top - origin.top, width, height].map(round);
  });
}

/** Firefox counts a shape's stroke in its client rectangle, and Chromium does not. */
function boundsOf(mark) {
  if (!(mark instanceof SVGGeometryElement)) return mark.getBoundingClientRect();
  const { a, b, c, d, e, f } = mark.getScreenCTM();
  const toScreen = new DOMMatrix([a, b, c, d, e, f]);
  const { p1, p2, p3, p4 } = DOMQuad.fromRect(mark.getBBox());
  return new DOMQuad(
    ...[p1, p2, p3, p4].map((point) => point.matrixTransform(toScreen)),
  ).getBounds();
}

async function drawn(node, selector) {
  const { at } = await mountTree(node, { width: 200, height: 100 });
  return placesIn(at(), selector);
}

describe('shapes', () => {
  test.each([
    [{ type: 'rect', width: 30, height: 20, fill: 'red' }, [30, 20]],
    [{ type: 'circle', size: 30, stroke: 'red', strokeWidth: 4 }, [30, 30]],
    [{ type: 'line', x1: 50, y1: 9, x2: 10, y2: 9, stroke: 'red' }, [42, 2]],
    [{ type: 'polygon', points: [10, 10, 40, 10, 20, 30, 99], fill: 'red' }, [30, 20]],
    [{ type: 'rect', width: 30, height: 20 }, [0, 0]],
    [{ type: 'line', x1: 0, y1: 0, x2: 9, stroke: 'red' }, [0, 0]],
    [{ type: 'polygon', points: [0, 0, 9, 9], fill: 'red' }, [0, 0]],
  ])('%j has the size %j', async (node, size) => {
    expect((await mountTree(node)).rect().slice(2)).toEqual(size);
  });

  test('a stroke lies inside, and opacity is applied once', async () => {
    const node = {
      type: 'rect',
      width: 30,
      height: 20,
      stroke: 'red',
      strokeWidth: 4,
      opacity: 0.5,
    };
    const { at } = await mountTree(node);
    expect(placesIn(at(), '[stroke]')).toEqual([[2, 2, 26, 16]]);
    const opacities = [at(), ...at().querySelectorAll('*')].map(
      (one) => getComputedStyle(one).opacity,
    );
    expect(opacities.filter((opacity) => opacity !== '1')).toEqual(['0.5']);
  });

  test('a line is shifted to the corner of its box', async () => {
    const line = { type: 'line', x1: -50, y1: 70, x2: -10, y2: 90, stroke: 'red', strokeWidth: 6 };
    expect(await drawn(line, 'path')).toEqual([[3, 3, 40, 20]]);
  });
});

describe('path', () => {
  test.each([
    ['is scaled into the box less its stroke, and centred', { path: 'M5 5L6 6' }, [52, 2, 96, 96]],
    ['is drawn though level', { path: 'M0 0H1' }, [2, 50, 196, 0]],
    ['reads compact syntax', { path: 'm0 0 1-1 1 1', strokeWidth: 0 }, [0, 0, 200, 100]],
    ['keeps its scale as it progresses', { path: 'M0 0L1 1', progress: 0.5 }, [52, 2, 48, 48]],
    [
      'progresses through subpaths in order',
      { path: 'M0 0H1M0 1H1', progress: 0.25 },
      [52, 2, 48, 0],
    ],
    ['progresses along the closing side', { path: 'M0 0H1V1H0Z', progress: 0.9 }, [52, 2, 96, 96]],
    [
      'progresses along an arc',
      { path: 'M0 1A1 1 0 0 1 2 1', progress: 0.5, strokeWidth: 0 },
      [0, 0, 100, 100],
    ],
  ])('%s', async (_, props, place) => {
    expect(await drawn({ type: 'path', ...props }, 'path')).toEqual([place]);
  });

  test.each(['', 'a curve', 'M0 0L', 'M0 0L1e999 1'])('%j draws nothing', async (path) => {
    const { at, diagnostics } = await mountTree({ type: 'path', path });
    expect([at().childElementCount, diagnostics]).toEqual([0, []]);
  });
});

describe('chart', () => {
  const chart = (props) => ({ type: 'chart', height: 100, ...props });

  test('onTap sends an empty payload, by pointer and by key, and no node round it does', async () => {
    const child = chart({ data: [1, 2], onTap: 'open', payload: { unread: true } });
    const { at, actions } = await mountTree({ type: 'inkWell', onTap: 'outer', child });
    await userEvent.click(at('.child'));
    await userEvent.keyboard('{Enter}');
    expect(actions).toEqual([
      ['open', {}],
      ['open', {}],
    ]);
    expect(at('.child')).toHaveAccessibleName('Line chart. 1, 2');
  });

  test.each([
    [{ data: [3, 'x', 9, 5] }, [[0, 10, 200, 85]]],
    [{ data: [4, 4] }, [[0, 95, 200, 0]]],
    [
      { points: [0, 1], fill: true },
      [
        [0, 10, 200, 90],
        [0, 10, 200, 85],
      ],
    ],
    [{ data: [4] }, []],
  ])('the line of %j lies at %j', async (props, places) => {
    expect(await drawn(chart(props), 'path')).toEqual(places);
  });

  test('bars stand on the zero line, or hang from it', async () => {
    expect(await drawn(chart({ chartType: 'bar', data: [2, -1] }), 'path, div')).toEqual([
      [0, 65, 200, 0],
      [15, 5, 70, 60],
      [115, 65, 70, 30],
    ]);
  });
});

describe('flChart', () => {
  const flChart = (chartType, props) => ({ type: 'flChart', chartType, ...props });

  test('lines share their bounds, which minY and maxY set', async () => {
    const series = [{ points: [0, 10, 5] }, { points: [5, 10] }];
    expect(
      await drawn(flChart('line', { series, curved: false, maxY: 20 }), '.chart-line'),
    ).toEqual([
      [0, 50, 200, 50],
      [0, 50, 100, 25],
    ]);
  });

  test('the grid has round steps that suit the size of the box', async () => {
    const series = [{ points: Array.from({ length: 21 }, (_, index) => index * 5) }];
    const { element, at, update } = await mountTree(flChart('line', { series }));
    const counts = () =>
      [...at().querySelectorAll('.chart-grid path')]
        .filter((set) => parseFloat(getComputedStyle(set).strokeWidth) > 0)
        .map((set) => set.getAttribute('d').split('M').length - 1);
    expect(counts()).toEqual([9, 9]);
    element.style.cssText = 'width:200px;height:100px';
    expect(counts()).toEqual([3, 1]);
    await update(flChart('line', { series, showGrid: 'false' }));
    expect(counts()).toEqual([]);
  });

  test('bars are 12 px wide, evenly spaced, and take the palette in turn', async () => {
    const { at } = await mountTree(flChart('bar', { values: [4, -1, 2] }), {
      width: 196,
      height: 100,
    });
    expect(placesIn(at(), 'div')).toEqual([
      [40, 0, 12, 80],
      [92, 80, 12, 20],
      [144, 40, 12, 40],
    ]);
    expect(getComputedStyle(at().children[2]).backgroundColor).toBe('rgb(34, 211, 238)');
  });

  test("a pie starts at three o'clock, has gaps, and is not scaled to its box", async () => {
    const halves = flChart('pie', {
      sections: [{ value: 1 }, { value: 0 }, { value: 1, radius: 8 }],
    });
    expect(await drawn(halves, 'path')).toEqual([
      [28, 51, 144, 71],
      [60, 10, 80, 39],
    ]);
    expect(await drawn(flChart('pie', { sections: [{ value: 3 }] }), 'path')).toEqual([
      [28, -22, 144, 144],
    ]);
  });

  test('a radar points up, and pads its values with zeros', async () => {
    const radar = flChart('radar', {
      features: ['a', 'b', 'c', 'd'],
      entries: [{ values: [2, 2] }],
    });
    expect(await drawn(radar, '.chart-line')).toEqual([[80, 10, 60, 60]]);
  });

  test('scatter dots lie within the given bounds', async () => {
    const points = [{ x: 1, y: 1 }, { x: 2 }, { x: 4, y: 3, radius: 10 }];
    expect(await drawn(flChart('scatter', { points, minX: 0, maxY: 5 }), 'div')).toEqual([
      [45, 95, 10, 10],
      [190, 40, 20, 20],
    ]);
  });

  test('no more than 5,000 values are drawn', async () => {
    const series = Array(3).fill({ points: Array(2500).fill(1) });
    expect(await drawn(flChart('line', { series }), '.chart-line')).toHaveLength(2);
  });

  const many = Array.from({ length: 30 }, (_, index) => index % 7);

  test.each([
    ['line', { series: [{ label: 'Rent', points: [1, 0.1 + 0.2] }] }, 'Line chart. Rent: 1, 0.3'],
    ['bar', { values: many }, 'Bar chart. 30 values from 0 to 1, lowest 0, highest 6'],
    ['pie', { sections: [{ label: '<b>', value: 2 }, { value: 1 }] }, 'Pie chart. <b>: 2; 1'],
    ['radar', { features: ['a', 'b'], entries: [{ values: [3] }] }, 'Radar chart. a 3, b 0'],
    ['scatter', { points: [{ x: 1, y: 2 }] }, 'Scatter chart. (1, 2)'],
  ])('a %s chart is put into words, and without data draws nothing', async (kind, props, words) => {
    const { at, update } = await mountTree(flChart(kind, props));
    expect([at().role, at().ariaLabel]).toEqual(['img', words]);
    await update(flChart(kind, {}));
    expect([at().role, at().childElementCount]).toEqual([null, 0]);
  });

  test.each([[[0]], [[1e308, -1e308, 1e308]], [[5e-324, 0]], [[1e17, 1e17 + 16]]])(
    'every kind draws the values %j with finite numbers',
    async (values) => {
      const { at, update, diagnostics } = await mountTree(flChart('bar', { values }));
      for (const node of [
        flChart('line', { series: [{ points: values }] }),
        flChart('pie', { centerSpaceRadius: 0, sections: values.map((value) => ({ value })) }),
        flChart('radar', { entries: [{ values }] }),
        flChart('scatter', { points: values.map((x) => ({ x, y: x })) }),
      ]) {
        await update(node);
        expect(at().innerHTML).not.toMatch(/NaN|Infinity/);
      }
      expect(diagnostics).toEqual([]);
    },
  );
});

test.each(['chart', 'flChart', 'path', 'rect', 'markdown', 'image', 'svg'])(
  'a %s that changes has the DOM of one that is drawn afresh',
  async (type) => {
    const first = { type, data: [1, 2], series: [{ points: [1, 2] }], path: 'M0 0L1 1', url: 'a' };
    const second = {
      type,
      data: [3],
      chartType: 'bar',
      values: [3],
      width: 9,
      height: 9,
      fill: 'red',
    };
    const [changed, fresh] = [await mountTree(first), await mountTree(second)];
    await changed.update(second);
    const markup = ({ at }) => at().outerHTML.replace(/<!--.*?-->/g, '');
    expect(markup(changed)).toBe(markup(fresh));
  },
);
