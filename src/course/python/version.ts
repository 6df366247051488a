/** The Python in the page, which is Pyodide's. A test holds the two together. */
export const PAGE_PYTHON = '3.14';
