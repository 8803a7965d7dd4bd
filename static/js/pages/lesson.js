import { startLesson } from "../controllers/lesson.js";

startLesson();
