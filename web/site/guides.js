/**
 * The pages of docs/players/ that the site shows too, each with its title for a search engine.
 * One more page is one more line.
 */
export const GUIDES = {
  rules: "How to play SOS: the rules of the pencil-and-paper game",
  strategy: "How to win at SOS: traps, chains and counting",
  "solved-boards": "Who wins SOS? The solved boards",
  teachers: "SOS in the classroom: a lesson plan and a tournament",
};
