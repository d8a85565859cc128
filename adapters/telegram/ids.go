package telegram

import (
	"fmt"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func chatID(id int64) models.ChatID     { return Platform.Chat(decimal(id)) }
func identity(id int64) models.Identity { return Platform.Identity(decimal(id)) }

// messageID includes the chat, because a group that becomes a supergroup
// numbers its messages afresh: an old card must not be taken for a new one.
func messageID(inChat int64, message int) models.MessageID {
	return models.MessageID(decimal(inChat) + "/" + strconv.Itoa(message))
}

// messageNumber is Telegram's own number for a message, if it is in that chat.
func messageNumber(inChat int64, id models.MessageID) (int, bool) {
	local, found := strings.CutPrefix(string(id), decimal(inChat)+"/")
	if !found {
		return 0, false
	}
	number, err := strconv.Atoi(local)
	return number, err == nil
}

// chatNumber is Telegram's own number for a chat. A group's is negative.
func chatNumber(id models.ChatID) (int64, error) { return ownNumber(id.Split()) }

func ownNumber(platform models.Platform, local string) (int64, error) {
	number, err := strconv.ParseInt(local, 10, 64)
	if platform != Platform || err != nil {
		return 0, fmt.Errorf("%s:%s is not a Telegram ID: %w", platform, local, chat.ErrRefused)
	}
	return number, nil
}
