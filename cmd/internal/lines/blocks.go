package lines

import (
	"bufio"
	"bytes"
	"context"
	"io"
)

const (
	mostLinesPerBlock = 4096
	// maxLine is far longer than any two words. A longer line is bad, and is not kept.
	maxLine    = 32 << 10
	bufferSize = 8 * maxLine
	// overlong stands in for a line that was too long.
	overlong = "(an overlong line: …)\n"
)

// A block is some whole lines.
type block struct {
	text      string
	firstLine int
}

// readBlocks emits the whole lines that have arrived, without waiting for more.
func readBlocks(input io.Reader, linesPerBlock int, emit func(block) error) error {
	splitter := blockSplitter{linesPerBlock: linesPerBlock}
	scanner := bufio.NewScanner(input)
	scanner.Buffer(make([]byte, bufferSize), bufferSize)
	scanner.Split(splitter.split)
	nextLine := 1
	for scanner.Scan() {
		if err := emit(block{text: scanner.Text(), firstLine: nextLine}); err != nil {
			return err
		}
		nextLine += bytes.Count(scanner.Bytes(), []byte("\n"))
	}
	return scanner.Err()
}

type blockSplitter struct {
	linesPerBlock int
	linesSeen     int
	// skipping is set while the rest of an overlong line is passed over.
	skipping bool
}

// split is a [bufio.SplitFunc].
func (s *blockSplitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	// Blocks grow with the input, so that a short one is shared among the workers too.
	wanted := min(s.linesPerBlock, 32+s.linesSeen/16)
	if s.skipping {
		wanted = 1
	}
	for range wanted {
		end := bytes.IndexByte(data[advance:], '\n')
		if end < 0 {
			break
		}
		advance += end + 1
		s.linesSeen++
	}
	if advance == 0 && atEOF {
		advance = len(data)
	}
	switch {
	case s.skipping && (advance > 0 || atEOF):
		s.skipping = false
		return advance, []byte(overlong), nil
	case advance > 0:
		return advance, data[:advance], nil
	case len(data) > maxLine:
		s.skipping = true
		return len(data), nil, nil
	default:
		return 0, nil, nil
	}
}

// cancellable returns a reader of the same bytes, whose reads end when the context does.
func cancellable(ctx context.Context, input io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		// Hiding a file's own WriteTo makes the copy use this buffer, and not a small one.
		_, err := io.CopyBuffer(writer, struct{ io.Reader }{input}, make([]byte, bufferSize))
		writer.CloseWithError(err)
	}()
	return reader
}
