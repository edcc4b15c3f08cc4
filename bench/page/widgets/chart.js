/* global COUNT */
jsr.render({
  type: 'chart',
  data: Array.from({ length: COUNT }, (_, x) => ({ x, y: 100 + 50 * Math.sin(x / 90) + (x % 13) })),
});
