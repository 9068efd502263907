package state

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// Plays is a game's plays. They are stored as varints, in the order of
// transcribe, since as JSON objects a week's would take longer to store than to play.
type Plays engine.Record

type packedPlays struct {
	Fouls   []rules.Foul `json:"fouls,omitempty"`
	Numbers []byte       `json:"numbers"`
}

// MarshalJSON packs the plays.
func (plays Plays) MarshalJSON() ([]byte, error) {
	var packed packedPlays
	for _, p := range plays {
		foul := 0
		if p.Foul != nil {
			if !slices.Contains(packed.Fouls, *p.Foul) {
				packed.Fouls = append(packed.Fouls, *p.Foul)
			}
			foul = 1 + slices.Index(packed.Fouls, *p.Foul)
		}
		transcribe(&p, &foul, func(n int) int {
			packed.Numbers = binary.AppendVarint(packed.Numbers, int64(n))
			return n
		})
	}
	return json.Marshal(packed)
}

// UnmarshalJSON unpacks the plays.
func (plays *Plays) UnmarshalJSON(data []byte) error {
	var packed packedPlays
	err := json.Unmarshal(data, &packed)
	for numbers := bytes.NewReader(packed.Numbers); err == nil && numbers.Len() > 0; {
		var p engine.Play
		foul := 0
		transcribe(&p, &foul, func(int) int {
			n, short := binary.ReadVarint(numbers)
			err = errors.Join(err, short)
			return int(n)
		})
		if foul > 0 && foul <= len(packed.Fouls) {
			p.Foul = &packed.Fouls[foul-1]
		}
		*plays = append(*plays, p)
	}
	return err
}

// transcribe passes each of a play's fields through a reader or a writer.
func transcribe(p *engine.Play, foul *int, through func(int) int) {
	pass(through, &p.Kind)
	pass(through, &p.Facts)
	pass(through, &p.Ball, &p.Scorer, &p.Culprit)
	pass(through, &p.Formation)
	pass(through, &p.Call, &p.Answer)
	pass(through, &p.Situations[0], &p.Situations[1])
	pass(through, &p.Drive, &p.Quarter, &p.Clock, &p.Down, &p.ToGo, &p.ToLine, &p.Yards, &p.Distance, &p.Return,
		foul, &p.FoulYards, &p.Points, &p.Score[0], &p.Score[1])
	for _, flag := range []*bool{&p.Timeout[0], &p.Timeout[1], &p.Searched} {
		n := 0
		if *flag {
			n = 1
		}
		*flag = through(n) == 1
	}
}

func pass[T ~int | ~uint8 | ~uint32](through func(int) int, fields ...*T) {
	for _, field := range fields {
		*field = T(through(int(*field)))
	}
}
