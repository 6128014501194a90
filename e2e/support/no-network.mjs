// Loaded into the server under test, so that no notification can reach a real service. A complaint fails the test.
globalThis.fetch = async (url) => {
  console.error(`The server tried to reach ${new URL(url).host}.`);
  throw new Error('Browser tests have no network.');
};
