## The page that shows without a network

offline-page-title = Offline
offline-page-heading = You are offline
offline-page-lead = Play on. Your moves are sent when the server is back.
offline-page-needs-server = This page needs the server, which cannot be reached.
offline-page-retry = Try again
offline-page-empty = No puzzles are kept on this device yet.
