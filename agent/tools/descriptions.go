package tools

// description is what the model is told about a tool. Every word is paid for
// in each request, and a test holds the whole prefix to its size.
func description(name string) string {
	return map[string]string{
		"propose_expense":            "Spending or a shop's refund. split: among the adults",
		"propose_income":             "Money received",
		"propose_transfer":           "Between own accounts",
		"propose_correction":         "Fix a correctable entry. Give only what changes",
		"propose_category":           "Add one",
		"propose_account":            "Add one",
		"propose_tags":               "Add new tags",
		"get_overview":               "Spending and income by category",
		"list_transactions":          "Newest first",
		"total_spending":             "How much was spent",
		"propose_debt":               "Lend or borrow. With no amount, change the debt",
		"propose_repayment":          "Of a debt. received: by the speaker",
		"propose_repayment_reversal": "Undo one",
		"propose_recurring":          "A repeating entry",
		"propose_budget":             "A monthly limit",
		"list_debts":                 "Who owes what",
		"get_debt":                   "With its payments",
	}[name]
}
