// Fetches the page that sending a form would lead to.

/** Null if the server cannot be reached. @param {HTMLFormElement} form */
export async function pageAfter(form) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  try {
    const response = await fetch(form.action, { method: "POST", body });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}
