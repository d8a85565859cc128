package app

// Version is that of the newest section of CHANGELOG.md.
const Version = "0.3.0"
