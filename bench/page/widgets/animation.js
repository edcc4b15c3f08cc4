// 100 nodes: the column, and 33 rows of a label and a bar that both change on every frame.
let frame = 0;

function draw() {
  frame++;
  const bar = (index) => ({
    type: 'row',
    children: [
      { type: 'text', data: `Frame ${frame}`, width: 100, style: { fontSize: 11 } },
      { type: 'container', color: '#3b82f6', height: 12, width: 20 + ((frame + index * 9) % 300) },
    ],
  });
  jsr.render({ type: 'column', children: Array.from({ length: 33 }, (_, index) => bar(index)) });
  requestAnimationFrame(draw);
}
draw();
