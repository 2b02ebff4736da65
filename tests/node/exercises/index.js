import "./answers.js";
import "./namesakes.js";
import "./verdicts.js";
