package marks

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"tuppence/models"
)

// Key names one mark. The names are stored, so a released one never changes.
type Key struct {
	// household is zero for a mark of the server's own. The others are erased with their household.
	household models.HouseholdID
	name      string
}

// String gives the name under which the mark is stored.
func (k Key) String() string { return k.name }

const (
	codePrefix   = "code:"
	leaderPrefix = "leading:"
)

// Claimed holds the identity that claimed the server.
func Claimed() Key { return Key{0, "claimed"} }

// Founded holds how many households were ever founded, so that an erased one's ID is not used again.
func Founded() Key { return Key{0, "founded"} }

// Erased holds the fingerprints of the erased households, with spaces between, so that no restore brings one back.
func Erased() Key { return Key{0, "erased"} }

// BackupTaken holds the time of the last nightly backup, for processes on hosts that cannot see its folder.
func BackupTaken() Key { return Key{0, "backup:taken"} }

// BackupSent holds the time of the last backup that was sent to a chat.
func BackupSent() Key { return Key{0, "backup:sent"} }

// WriteTest is set only to learn whether the database takes writes.
func WriteTest() Key { return Key{0, "writable"} }

// Leader holds the database session of a platform's leader, until it ends in an orderly way.
func Leader(platform models.Platform) Key { return Key{0, leaderPrefix + string(platform)} }

// Code holds what a one-time code stands for. It is named by the code's hash, so that the database holds no usable code.
func Code(purpose, code string) Key {
	return Key{0, fmt.Sprintf("%s%s:%x", codePrefix, purpose, sha256.Sum256([]byte(strings.ToUpper(code))))}
}

// DirectHousehold holds the household that someone's direct messages go to.
func DirectHousehold(who models.Identity) Key { return Key{0, "direct:" + string(who)} }

// StrangerTold means that a stranger was lately answered on a topic.
func StrangerTold(topic string, who models.Identity) Key {
	return Key{0, "told:" + topic + ":" + string(who)}
}

// Awaited holds the command that waits for someone's typed answer in a chat. The household is zero before it is founded.
func Awaited(house models.HouseholdID, who models.Identity, chat models.ChatID) Key {
	return Key{house, fmt.Sprintf("awaited:%s:%s", who, chat)}
}

// Founding holds the proposal, under household 0, that founded a household.
func Founding(house models.HouseholdID) Key { return Key{house, "founding"} }

// MadePrivate holds, with spaces between, the IDs of entries that were made private and that the last
// restored backup lacked. They stay private if the operator goes on to restore a backup that has them.
func MadePrivate(house models.HouseholdID) Key { return Key{house, "made_private"} }

// RefundsCheckedAfter holds the last entry's number from before plans checked refunds against their purchases. A migration sets it.
func RefundsCheckedAfter(house models.HouseholdID) Key { return Key{house, "refunds_checked_after"} }

// ModelCalls holds how many calls to a model a household has made on a day.
func ModelCalls(house models.HouseholdID, day models.Day) Key {
	return Key{house, "model_calls:" + string(day)}
}

// ModelHistory holds what a member and the model last said in a chat.
func ModelHistory(house models.HouseholdID, member models.MemberID, chat models.ChatID) Key {
	return Key{house, fmt.Sprintf("history:%d:%s", member, chat)}
}

// TerminalHistory holds the last commands and entries that were typed in the terminal, one a line.
func TerminalHistory(house models.HouseholdID) Key { return Key{house, "terminal_history"} }

// LastQuestion holds how a member's latest question in a chat was read, for a follow-up to build on.
func LastQuestion(house models.HouseholdID, member models.MemberID, chat models.ChatID) Key {
	return Key{house, fmt.Sprintf("question:%d:%s", member, chat)}
}

// Answered holds a digest of a message's text as it was when it was answered. Message is a digest of its chat and ID.
func Answered(house models.HouseholdID, message int64) Key {
	return Key{house, fmt.Sprintf("answered:%d", message)}
}

// CaptionedAlbum means that the photo with an album's caption was read.
func CaptionedAlbum(house models.HouseholdID, member models.MemberID, album string) Key {
	return Key{house, fmt.Sprintf("album:%d:%s", member, album)}
}

// LockedFile holds where to fetch the PDF whose password a member was asked for in a chat.
func LockedFile(house models.HouseholdID, member models.MemberID, chat models.ChatID) Key {
	return Key{house, fmt.Sprintf("locked_file:%d:%s", member, chat)}
}

// PasswordMessage means that a message held a password, so that an edit of it is not stored either.
func PasswordMessage(house models.HouseholdID, chat models.ChatID, message models.MessageID) Key {
	return Key{house, fmt.Sprintf("password_message:%s:%s", chat, message)}
}

// BudgetAlert means that a household was told that a budget reached a percentage of its limit.
func BudgetAlert(house models.HouseholdID, category models.CategoryID, month models.Month, limitMinor, percent int64) Key {
	return Key{house, fmt.Sprintf("budget/%d/%s/%d/%d", category, month, limitMinor, percent)}
}

// TripBudgetAlert is BudgetAlert for the budget of a trip that starts on a day.
func TripBudgetAlert(house models.HouseholdID, tag models.TagID, starts models.Day, limitMinor, percent int64) Key {
	return Key{house, fmt.Sprintf("trip_budget/%d/%s/%d/%d", tag, starts, limitMinor, percent)}
}

// RuleCursor holds the last date of a recurring rule that was dealt with, whatever became of its entry.
func RuleCursor(house models.HouseholdID, rule models.RuleID) Key {
	return Key{house, fmt.Sprintf("rule/%d", rule)}
}

// WeekDigest means that the digest of the week that ended on a Sunday was sent.
func WeekDigest(house models.HouseholdID, sunday models.Day) Key {
	return Key{house, "digest/" + string(sunday)}
}

// MonthDigest means that a month's digest was sent.
func MonthDigest(house models.HouseholdID, month models.Month) Key {
	return Key{house, "digest/" + string(month)}
}

// Reminder means that a day's reminder of unconfirmed cards was sent.
func Reminder(house models.HouseholdID, day models.Day) Key {
	return Key{house, "reminder/" + string(day)}
}

// OneOffReminder means that a reminder which somebody asked for was sent.
func OneOffReminder(house models.HouseholdID, reminder int64) Key {
	return Key{house, fmt.Sprintf("one_off/%d", reminder)}
}

// TripSummary means that the summary of a trip that ended on a day was sent.
func TripSummary(house models.HouseholdID, trip int64, ends models.Day) Key {
	return Key{house, fmt.Sprintf("trip/%d/%s", trip, ends)}
}

// OverdueNotice means that one of the notices about an overdue debt was sent. Stage counts them from zero.
func OverdueNotice(house models.HouseholdID, debt models.DebtID, due models.Day, stage int) Key {
	return Key{house, fmt.Sprintf("overdue/%d/%s/%d", debt, due, stage)}
}

// OverdraftWarning means that the household was warned of a bill that would overdraw an account. It lasts until that bill's day is over.
func OverdraftWarning(house models.HouseholdID, account models.AccountID) Key {
	return Key{house, fmt.Sprintf("overdraft/%d", account)}
}

// Pruned means that a day's removal of old rows was done.
func Pruned(house models.HouseholdID, day models.Day) Key {
	return Key{house, "pruned/" + string(day)}
}

// RecentOffer means that a member's key has lately offered a card with this fingerprint.
func RecentOffer(house models.HouseholdID, member models.MemberID, fingerprint string) Key {
	return Key{house, fmt.Sprintf("offer/%d/%s", member, fingerprint)}
}

// AskedToWrite means that a member whose direct messages the bot cannot reach was told so on a day.
func AskedToWrite(house models.HouseholdID, member models.MemberID, day models.Day) Key {
	return Key{house, fmt.Sprintf("write_to_me/%d/%s", member, day)}
}

// AccountDigits holds the account that the last digits in a bank's alerts stand for.
func AccountDigits(house models.HouseholdID, digits string) Key {
	return Key{house, "digits/" + digits}
}
