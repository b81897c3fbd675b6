// The lessons. Their words are in locales/, under each lesson's id and the number of its step.

/**
 * @typedef {object} Step A puzzle, with marks on its first position.
 * @property {string} record
 * @property {number} goal the least outcome that solves it
 * @property {boolean} [oneMove] whether one right move is enough
 * @property {boolean} [drill] whether it is only about spelling lines, so that a miss needs no reply
 * @property {string} [shows] the move to make
 * @property {string[]} [traps]
 * @property {string[]} [safe] cells to count
 */

/** @typedef {{ id: string, picture: string, steps: Step[] }} Lesson */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "line",
    picture: "3x3 Sa1 Ob2 Sc3",
    steps: [
      { record: "3x3 simple Sa2 Ob2", goal: 1, shows: "Sc2", drill: true },
      { record: "3x3 simple Sb1 Sb3", goal: 1, drill: true },
      { record: "4x4 simple Oa1 Od4 Sa4 Ob3", goal: 1, drill: true },
      { record: "3x1 simple Sa1", goal: 0, oneMove: true },
    ],
  },
  {
    id: "chain",
    picture: "3x3 Sa1 Ob1 Oc2 Ob3 Sc1 Sc3 Sa3",
    steps: [
      { record: "5x1 Sa1 Od1 Ob1", goal: 2, drill: true },
      { record: "3x3 Oa1 Oc1 Sa2 Sc2 Sb1 Sb3", goal: 2, drill: true },
      { record: "5x3 Sb2 Sc2 Sd2 Sa2 Ob3 Od3 Oe2 Od1 Sa1 Ob1", goal: 5, drill: true },
    ],
  },
  {
    id: "trap",
    picture: "4x4 Sa4 Sd1",
    steps: [
      { record: "5x1 simple Sa1 Sd1", goal: 1, traps: ["b1", "c1"] },
      { record: "6x1 simple Sa1", goal: 1 },
      { record: "4x4 simple Oc3 Od4 Oa2 Oa1 Oa3 Sc1 Oc4 Ob4 Sd1", goal: 1 },
    ],
  },
  {
    id: "count",
    picture: "4x4 Sa1 Sd1 Oa2 Od2 Oa3 Od3 Oa4 Ob4 Oc4",
    steps: [
      { record: "7x1 simple Sa1 Sd1", goal: 1, traps: ["b1", "c1"], safe: ["e1", "f1", "g1"] },
      {
        record: "4x4 simple Oa4 Sc4 Oa3 Sb1 Sc1 Od3 Od2 Sd4 Oa2 Ob3",
        goal: 1,
        traps: ["c2", "c3"],
        safe: ["a1", "d1", "b2", "b4"],
      },
      { record: "7x1 simple", goal: 1 },
    ],
  },
  {
    id: "decline",
    picture: "4x4 Sa1 Sd1 Sa3 Sc3",
    steps: [
      { record: "6x1 Sa1 Sd1 Sf1", goal: 1, traps: ["b1", "c1"] },
      { record: "4x4 Sa3 Sd2 Oc4 Sb3 Sa2 Od4 Od1 Sd3", goal: 2, traps: ["b2", "c2"] },
    ],
  },
  {
    id: "mirror",
    picture: "4x4 Sa1 Sd4 Ob1 Oc4 Sa3 Sd2",
    // Nothing but the mirror's move wins in these, so no other can pass for it.
    steps: [
      { record: "4x3 simple Ob1 Oc3 Sd2", goal: 1, shows: "Sa2", oneMove: true },
      { record: "5x4 simple Sb4 Sd1 Oe3 Oa2 Oa3 Oe2 Ob2 Od3 Sc1 Sc4 Oa1 Oe4 Sa4", goal: 1 },
      { record: "7x3 simple Od3 Od1 Sa2 Sg2 Oa3 Og1 Sa1 Sg3 Oc3 Oe1", goal: 1, oneMove: true },
    ],
  },
];
