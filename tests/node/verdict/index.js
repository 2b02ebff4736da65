import "./evidence.js";
import "./fixes.js";
import "./listings.js";
import "./pitfalls.js";
import "./prints.js";
import "./shapes.js";
