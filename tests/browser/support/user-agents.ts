const onApple = (device: string, browser: string) =>
  `Mozilla/5.0 (${device}) AppleWebKit/605.1.15 (KHTML, like Gecko) ${browser}`;

/** An iPad's Safari sends a Mac's user agent. */
export const safari = (version: string) =>
  onApple('Macintosh; Intel Mac OS X 10_15_7', `Version/${version} Safari/605.1.15`);

export const CHROME_FOR_IPAD = onApple(
  'iPad; CPU OS 18_3 like Mac OS X',
  'CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1',
);

export const FIREFOX_FOR_ANDROID = 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';
