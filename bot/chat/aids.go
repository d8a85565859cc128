package chat

// TypingAids is what helps a person who types at a bare prompt.
type TypingAids struct {
	// History holds the lines of earlier chats, oldest first.
	History []string
	// Words are the commands and names that can be completed.
	Words []string
	// HowToTap explains the numbered buttons.
	HowToTap Line
}
