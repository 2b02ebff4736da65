/**
 * Options for a test that is too slow for the usual run: `test(name, full, fn)`.
 * Without QUEENSTEP_FULL it is listed as skipped, with this reason.
 */
export const full = { skip: !process.env["QUEENSTEP_FULL"] && "runs in `npm test -- all`" };

/** The options for one case of a sweep, of which the usual run takes only the `usual` cases. */
export const fullUnless = (each, usual) => (usual.includes(each) ? {} : full);

/** The options for a test that is skipped if any of these would skip it, with the first reason. */
export const allOf = (...options) => ({ skip: options.find(({ skip }) => skip)?.skip });
