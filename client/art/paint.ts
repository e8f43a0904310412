import type { Drawing } from './drawing.ts';

/** Draws on a canvas, under whatever transform it has. */
export function paint(context: CanvasRenderingContext2D, drawing: Drawing): void {
  if ('matrix' in drawing) {
    context.save();
    context.transform(...drawing.matrix);
    paint(context, drawing.inside);
    context.restore();
  } else if ('path' in drawing) {
    const path = new Path2D(drawing.path);
    if (drawing.fill) {
      context.fillStyle = drawing.fill;
      context.fill(path);
    }
    if (!drawing.stroke) return;
    context.strokeStyle = drawing.stroke;
    context.lineWidth = drawing.width;
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.stroke(path);
  } else for (const part of drawing) paint(context, part);
}
