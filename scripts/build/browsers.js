/** The oldest browsers that SOS supports. web/common/too-old.js turns older ones away. */
export const BROWSERS = { safari: "16.4", ios: "16.4", chrome: "111", firefox: "121" };
