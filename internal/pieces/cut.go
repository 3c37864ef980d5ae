package pieces

import (
	"bytes"
	"math/bits"

	"github.com/restic/chunker"
)

const (
	// A text has up to about mostPieces, since each costs every member a request. Smaller ones than
	// smallestAverage would compress badly, and be outweighed by their metadata.
	mostPieces      = 64
	smallestAverage = 8 << 10
	largestAverage  = 128 << 10
	// mostNamed is how many pieces a Work names itself. More are listed in an index.
	mostNamed = 2
	// polynomial is any irreducible one of degree 53. With another, every piece would be stored anew.
	polynomial = chunker.Pol(0x3DA3358B4DC173)
)

// Cut returns the pieces of some manifests, and the reference to them without its summary. A nil
// manifest stands for one that stays in the Work. Nobody without the key can work out the pieces' names.
func Cut(key []byte, manifests [][]byte) (Reference, []Piece) {
	text := append(bytes.Join(manifests, []byte("\n")), '\n')
	var all []Piece
	var reference Reference
	for _, chunk := range chunksOf(text) {
		piece := newPiece(key, chunk)
		all = append(all, piece)
		reference.Pieces = append(reference.Pieces, piece.Name)
	}
	if len(all) <= mostNamed {
		return reference, all
	}

	var names []byte
	for _, piece := range all {
		names, _ = nameEncoding.AppendDecode(names, []byte(piece.Name)) // It was encoded just now.
	}
	index := newPiece(key, names)
	return Reference{Pieces: []string{index.Name}, IsIndexed: true}, append(all, index)
}

func chunksOf(text []byte) (chunks [][]byte) {
	if len(text) <= smallestAverage {
		return [][]byte{text}
	}
	// A power of two seldom changes with an edit.
	average := min(max(uint(1)<<bits.Len(uint(len(text)/mostPieces)), smallestAverage), largestAverage)
	// Three quarters of a chunk are fixed, so that none is much above the average.
	cutter := chunker.NewWithBoundaries(bytes.NewReader(text), polynomial, average*3/4, average*2)
	cutter.SetAverageBits(bits.TrailingZeros(average / 4))
	for buffer := make([]byte, 0, average*2); ; {
		chunk, err := cutter.Next(buffer)
		if err != nil {
			return chunks // A bytes.Reader fails only at its end.
		}
		chunks = append(chunks, text[chunk.Start:chunk.Start+chunk.Length])
	}
}
