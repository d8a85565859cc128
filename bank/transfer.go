package bank

import (
	"cmp"
	"slices"
)

// maxTransferDays is how far apart the two rows of one transfer may be dated.
const maxTransferDays = 10

// JoinTransfers keeps the paying row of each transfer that is written twice, and gives those rows' numbers.
func (s *Statement) JoinTransfers() map[int]bool {
	type route struct {
		from, to string
		size     Figure
	}
	paid, received := map[route][]*Line{}, map[route][]*Line{}
	for i := range s.Lines {
		switch l := &s.Lines[i]; {
		case l.Transfer == nil:
		case l.Amount < 0:
			key := route{l.Account, l.Transfer.Account, -l.Amount}
			paid[key] = append(paid[key], l)
		default:
			key := route{l.Transfer.Account, l.Account, l.Amount}
			received[key] = append(received[key], l)
		}
	}
	joined, dropped := map[int]bool{}, map[int]bool{}
	for key, outs := range paid {
		ins := received[key]
		for _, lines := range [][]*Line{outs, ins} {
			slices.SortStableFunc(lines, func(a, b *Line) int { return cmp.Compare(a.Day, b.Day) })
		}
		// Rows of the same day pair off first, so that a near one takes nobody's partner.
		for _, days := range []int{0, maxTransferDays} {
			for o, i := 0, 0; o < len(outs) && i < len(ins); {
				switch out, in := outs[o], ins[i]; {
				case joined[out.Number] || in.Day.Since(out.Day) > days:
					o++
				case dropped[in.Number] || out.Day.Since(in.Day) > days:
					i++
				default:
					joined[out.Number], dropped[in.Number] = true, true
					out.Category = cmp.Or(out.Category, in.Category)
					s.Skip(in.Number, OtherSide)
				}
			}
		}
	}
	s.Lines = slices.DeleteFunc(s.Lines, func(l Line) bool { return dropped[l.Number] })
	return joined
}
