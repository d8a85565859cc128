package tools

// description is what the model is told about a tool. Every word is paid for
// in each request, and a test holds the whole prefix to its size.
func description(name string) string {
	return map[string]string{
		"propose_expense":            "Money spent. refund: a shop paid back. split: shared among the adults.",
		"propose_income":             "Money earned or received.",
		"propose_transfer":           "Money moved between own accounts.",
		"propose_correction":         "Change an entry listed under correctable. Give only what changes.",
		"propose_category":           "Add a category.",
		"propose_account":            "Add an account.",
		"propose_tags":               "Add tags to the household's list.",
		"get_overview":               "A month's spending and income by category.",
		"list_transactions":          "List entries, newest first.",
		"total_spending":             "How much was spent.",
		"propose_debt":               "Money lent or borrowed. With no amount, changes that debt.",
		"propose_repayment":          "A debt paid back. received: the speaker got the money.",
		"propose_repayment_reversal": "Take back a repayment.",
		"propose_recurring":          "A repeating entry.",
		"propose_budget":             "A monthly limit.",
		"list_debts":                 "Who owes what.",
		"get_debt":                   "One person's debt and payments.",
	}[name]
}
