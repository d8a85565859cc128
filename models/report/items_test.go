package report

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tuppence/models"
)

func TestLongListsKeepTheirLargestItemsAndTheirSums(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(4, 30).Draw(t, "limit")
		worths := rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(-99, 99), 1, 90), 1, 4).Draw(t, "worths")
		lists, count := make([]*CategoryItems, len(worths)), 0
		for i := range lists {
			lists[i] = &CategoryItems{}
			for _, worth := range worths[i] {
				count++
				lists[i].add(Item{Number: models.Number(count), WorthMinor: worth}, limit)
			}
		}
		shareOut(lists, limit)
		listed := 0
		for i, list := range lists {
			var total int64
			var all, kept []int64
			for _, worth := range worths[i] {
				total, all = total+worth, append(all, max(worth, -worth))
			}
			for _, item := range list.Items {
				kept = append(kept, max(item.WorthMinor, -item.WorthMinor))
			}
			slices.Sort(all)
			slices.Sort(kept)
			if list.TotalMinor != total || list.Count != len(all) || !slices.Equal(kept, all[len(all)-len(kept):]) {
				t.Fatalf("%v became %+v", worths[i], list)
			}
			if len(kept) < min(len(all), limit/len(lists)) {
				t.Fatalf("%v kept only %d", worths[i], len(kept))
			}
			listed += len(kept)
		}
		if listed != min(count, limit) {
			t.Fatalf("%d of %d are listed", listed, count)
		}
	})
}
