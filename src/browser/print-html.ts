let frame: HTMLIFrameElement | undefined;

/** Prints a document from a frame, which needs no request and no pop-up. */
export async function printHtml(title: string, html: string): Promise<void> {
  frame?.remove();
  const own = (frame = document.createElement('iframe'));
  Object.assign(own, { title, srcdoc: html, inert: true, className: 'visually-hidden' });
  await new Promise((resolve) => {
    own.onload = resolve;
    // Within the app, which a saved copy of the page leaves out.
    document.querySelector('#app')!.append(own);
  });
  await Promise.all(Array.from(own.contentDocument!.fonts, (font) => font.load()));
  own.contentWindow!.print();
}
