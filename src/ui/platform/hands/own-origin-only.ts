// MediaPipe reports its use to Google and has no setting against it. A static host sends no policy that would stop
// that, so its worker's `fetch` is limited to this origin.
const realFetch = self.fetch.bind(self);

self.fetch = async (input, init) => {
  const { origin } = new URL(input instanceof Request ? input.url : input, location.href);
  if (origin !== location.origin) throw new TypeError(`Line Judge sends nothing to ${origin}.`);
  return realFetch(input, init);
};

export {};
