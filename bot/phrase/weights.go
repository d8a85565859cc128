package phrase

// Every weight that the reader uses is in this table.
const (
	// enough is the weight of evidence at which a message that was not sent to the bot is an entry.
	enough = 3

	// The evidence that a clause is an entry.
	weightFamiliar       = 2  // The household has confirmed this description before.
	weightTalk           = -1 // For each word of talk, and twice where no verb says that money was paid.
	weightWrittenAsMoney = 2  // A currency or cents.
	weightExactFigure    = 1  // Both of them, a sum, or a figure such as 7.30.
	weightPlusSign       = 3
	weightKnownThing     = 2 // A word of the vocabulary, or a category.
	weightPayingVerb     = 2
	weightExplicitForm   = 4 // A form that only an entry has.
	weightMarked         = 2 // An account, a tag, a split or the like.
	weightShort          = 1 // A few words, and no talk.
	weightLong           = -1
	weightAppointment    = -2 // "dentist 9.40"
	weightQuotedPrice    = -3 // "tickets from £35"
	weightExclaimed      = -3 // "£7 for a pint!!"

	// What is taken off for a number with no currency or cents, which may be something other than money.
	doubtUnknownWords   = 1
	doubtRivalNumbers   = 1
	doubtSpelled        = 2
	doubtCount          = 3 // "20 tickets"
	doubtAfterSmallWord = 2 // "dinner for 6"
	doubtObjectOfVerb   = 2 // "got 90 on the course"
	doubtBesideMeasure  = 1
	doubtHour           = 2 // "dinner 7"
	doubtLabel          = 2 // "room 12"
	doubtYear           = 2
	doubtVoteOrPhone    = 4 // "+1", "+44 7700 900123"
	doubtSerial         = 3
)

// The signs that money reaches an account (above zero) or leaves it.
const (
	leanSource    = -4 // "from savings", "with the visa"
	leanTarget    = 4  // "into savings"
	leanPlace     = 2  // "in savings"
	leanCardPaid  = 5  // A card beside a word for paying.
	leanCashDrawn = 5  // Cash beside a word for withdrawing, and the reverse beside one for depositing.
	leanDrawnOn   = -7 // Savings beside a word for taking out.
	// leanMargin is how far two accounts must differ for the direction to be sure.
	leanMargin = 2
)

// The ranks of a clause's numbers. The highest is its price.
const (
	rankCount = iota
	rankSpelled
	rankLabel
	rankPartySize
	rankPlain
	rankCents
	rankCurrency
)
