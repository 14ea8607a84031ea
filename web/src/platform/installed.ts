/** Whether Safari has installed the page, and so keeps its storage apart from the browser's. */
export const hasOwnStorage = "standalone" in navigator && navigator.standalone === true;
