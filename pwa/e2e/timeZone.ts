const localHour = Number(process.env.LEASH_E2E_HOUR ?? 12);
const offsetHours = ((localHour - new Date().getUTCHours() + 36) % 24) - 12;

/**
 * The zone of the server and the browser, in which the test starts in the hour LEASH_E2E_HOUR (default 12), so that no
 * test crosses midnight or quiet hours. An Etc/GMT name has the opposite sign to its offset.
 */
export const timeZone = offsetHours === 0 ? "UTC" : `Etc/GMT${offsetHours > 0 ? "-" : "+"}${Math.abs(offsetHours)}`;
