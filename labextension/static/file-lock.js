// @ts-check
// A lesson's file is read or saved by one tab at a time. On plain HTTP browsers offer no locks between tabs.

/** @type {Promise<any>} */
let turn = Promise.resolve();

/** @param {string} path @param {() => Promise<any>} work */
export function alone(path, work) {
  if (navigator.locks) return navigator.locks.request(`elotutor ${path}`, work);
  return (turn = turn.then(work, work));
}
