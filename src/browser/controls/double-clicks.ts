/** Not every touch browser counts its taps, so there a double tap is known by time and place. */
const DOUBLE_TAP = { milliseconds: 250, pixels: 24 };
const CONTROLS = 'button, a, label, summary, select, input';

/**
 * A click may put another control under the pointer, as Remove does with the next row's. The second
 * half of a double click was not meant for that one, so it is dropped. It is dropped too on a
 * button marked `data-once`, which makes a move that cannot be taken back.
 */
export function ignoreStraySecondClicks(): void {
  let first: { event: MouseEvent; control: Element; name: string } | undefined;
  let isTouch = false;

  function isSecondHalf({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (!first || detail === 0) return false;
    const distance = Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY);
    const isQuick = timeStamp - first.event.timeStamp < DOUBLE_TAP.milliseconds;
    return detail % 2 === 0 || (isTouch && isQuick && distance < DOUBLE_TAP.pixels);
  }

  function check(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    // A label passes its own click on to its input.
    if (!event.isTrusted || first?.control.closest('label')?.control === event.target) return;
    const isSame = control === first?.control && nameOf(control) === first.name;
    const isStray = (!isSame || control.hasAttribute('data-once')) && isSecondHalf(event);
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type !== 'click') return;
    first = control && !isStray ? { event, control, name: nameOf(control) } : undefined;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('mousedown', check, true);
  addEventListener('click', check, true);
}

/** A button whose words change as it is pressed again and again is marked `data-repeats`. */
function nameOf(control: Element): string {
  if (control.hasAttribute('data-repeats')) return '';
  return control.getAttribute('aria-label') ?? control.textContent;
}
