/* Generated from data/lessons by: ninja -C _build update-generated */
/* clang-format off */
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Rules and Memory");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A simple agent needs little more than a good memory.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("An *agent* is a program that picks moves. This one, Recall, is playing Memory. It remembers every card that has been shown. So that you can follow, those cards are drawn in grey. Choose the card that you think it turns first.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Look for two grey cards with the same picture.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Its first rule is “if I know a pair, take it”. The panel shows what it remembers, and lights the rule that it used.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This time it knew no pair, so it turned a new card: number 8. Which card does it turn next?");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It has seen the picture on card 8 before.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A card’s *mate* has the same picture, and the rule is “if I know its mate, take it”. The agent never plans. It goes down its list, and obeys the first rule that fits.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now card 5 is up, and its picture is new. No memory can help, so Recall guesses among the cards that nobody has seen. What is its chance of a match?");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Count the cards that have never been shown. Exactly one of them is the mate.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each unseen card has the same chance, {value}. The agent cannot peek: it is only given what has been shown.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Another agent, Forgetful, has the same rules, but room for only so many cards: its *capacity*. For now they all fit, and a ring marks the card that it turns next. Lower Capacity until it forgets the mate of card 8.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The oldest memory goes first. Watch the cards drop out of the panel.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It forgot the mate, card 4, and must guess. Its rules are the same, but it knows less.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Play a game against Forgetful, which now also forgets cards by chance. Under Tune, you can give it a better or a worse memory.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Its rules never changed. How well it plays depends only on what it remembers.");
/* Translators: lesson rules-and-memory. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("first card:\n  if I know a pair, turn one of them\n  else turn a new card\nsecond card:\n  if I know the mate, turn it\n  else turn another new card");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Mind What You Show");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Why a perfect player sometimes misses on purpose.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A new agent, Optimal, works out its exact chance of winning. Both players remember every card. Optimal has turned card 5, a new picture. Which card does Optimal turn next?");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Which card would show the opponent nothing new?");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It misses on purpose, with a card that both players know. A guess seldom hits, and it shows the opponent a new card just before the opponent’s turn.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In another game, Optimal turns card 9. That was the last picture that nobody had seen. Which card does it turn next?");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("All seven pictures are known now. What could the opponent do after a miss?");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This time it guesses. After any miss the opponent would know a mate for every new card, and take them all, so a lucky guess is its only hope. Optimal does not always miss on purpose: it works out each time what wins more often.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Recall");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Optimal");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Recall and Optimal both have a perfect memory. Each plays {games} games against the same opponent, a second Recall, which never misses on purpose. Small edges add up over a game. Roughly what percentage of its games does Optimal win?");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Recall against itself wins about half. Optimal does clearly better, but luck often beats it.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Optimal wins {mean B} of its games, and Recall only {mean A} against its twin. They remember the same cards: the whole gain comes from caring what the other player learns.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Play a game against Optimal. Watch for the turns in which it misses on purpose.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("When it misses with a card that it already knew, it is keeping a new card from you.");
/* Translators: lesson knowing-less. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("for each way to play my turn:\n  imagine all that could follow\n  work out how often I would win\nplay the way that wins most often");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Heuristics");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Rules of thumb that turn a board into a number.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In 2048 a move slides every tile, and equal tiles merge. This agent has one rule of thumb, or *heuristic*: empty cells are good. Make the move that you think it likes.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Every merge frees a cell. Which way do equal tiles meet?");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Up and Down both merge two pairs, so they tie. The agent tried each move, counted the empty cells, and took the highest. Its name, Expectimax, gets a lesson of its own.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Good players also keep their largest tile in a corner. That is a second heuristic, and its *weight* says how much it counts. Raise the weight until the agent changes its mind.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The corner has to be worth more than two empty cells.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now the corner outweighs the two merges. A board’s rating is the sum of each heuristic times its weight, and the panel shows every share.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The full agent has five heuristics. Above all it wants large tiles lined up from the top left, which it calls snake order, and it still likes room. Which move does it choose?");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("One move merges a pair and leaves the top row in place.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("{move} is rated {lead} higher than {runner-up}. Point at a heuristic in the panel to see which cells earn it.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Under Tune, drag one weight to 0. Then press Autoplay, and watch 30 moves. What does the agent stop caring about?");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The agent wants only what its weights reward. Try another weight, or go on.");
/* Translators: lesson heuristics. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("rate(board):\n  add up weight × heuristic(board)\nfor each move:\n  rate the board after it\nplay the move with the best rating");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Looking Ahead");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A good-looking move can be a trap.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Only two moves are possible here. This agent rates the board right after its move, and looks no further. It prefers {move}, by {lead}. Point at each move in the panel to preview it.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After every move a new tile fills an empty cell: a 2 nine times in ten, and otherwise a 4. The game ends when nothing can move. What is the chance that {move depth=1} ends it at once?");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The bottom row slides over, and its left cell comes free. Could a 2 merge there? Could a 4?");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Only a 4 would save it, so it loses {risk right depth=2} of the time. The heuristics never noticed: they judge how a board looks, and not what happens next.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The *depth* is how many of its own moves the agent looks ahead. Find the smallest depth at which it sees the trap.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("At depth 2 it tries every new tile and every reply, and sees the loss coming. The heuristics are the same. They are only used later.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Depth 1");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Depth 2");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each depth now plays {games} whole games. Take a guess: how many times as much does depth 2 score?");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It avoids traps on every one of hundreds of moves, but it is far from perfect.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Depth 1 averages {mean A} and depth 2 averages {mean B}, from one more move of foresight.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Under Tune, raise the depth until the agent changes its mind. Then press Step, and find a second position where the depth matters.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The board and the weights stayed the same. It chose differently because it saw further.");
/* Translators: lesson looking-ahead. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("value(board, depth):\n  if depth is 0: return rate(board)\n  for each move, and each new tile:\n    value(next board, depth − 1)\n  return what the best move leads to");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Minimax");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Plan for an opponent who always finds the best reply.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This is a *game tree*. You are MAX ▲, at the top, and want a high number. You pick a branch. Then your opponent, MIN ▼, picks a leaf under it, and wants a low one. What is the most that you can be sure of?");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("MIN takes the lowest leaf under each branch. Which branch has the best worst leaf?");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("You can be sure of {value}. The 12 is tempting, but MIN would answer with the 1. Taking the lowest and the highest by turns is called *minimax*.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Here MAX ▲ moves twice, with MIN ▼ in between. Work upwards from the leaves. What is the value at the top?");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("First take the higher of each two leaves, then the lower of each two of those, and then the higher again.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is {value}. Each node takes its value from its children, so the same few lines of code search a tree of any depth. Step through the search to watch the values rise.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now a real game. The guards move along the corridors, never to the left, and win when the prisoner cannot move. One move here wins whatever he does. Choose a guard, and then a room.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Leave him only room 10, where he can be shut in.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After {move} he has only one way to go, and then he is caught. Minimax proves it by trying every reply. Open Tree to see them.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Work out the value of this tree in your head. Then step through the search to its end, and see if you were right.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The value came up from the leaves, one level at a time.");
/* Translators: lesson minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("minimax(node):\n  if it is a leaf: return its rating\n  if MAX moves:\n    return the highest minimax(child)\n  if MIN moves:\n    return the lowest minimax(child)");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Alpha-Beta and Move Ordering");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Get the same answer from a fraction of the tree.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("MAX ▲ wants a high number and MIN ▼ a low one. The search reads leaves from left to right. Once a branch is sure to be worse than one it already has, it skips the rest of that branch: it *prunes*. Mark the leaves that it never needs to read.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The first branch gives MAX a 5. In the second MIN finds a 3. Could anything after that make MAX go there?");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After the 3, that branch is worth 3 at most, and MAX already has 5. The other leaves cannot matter. This is *alpha-beta* pruning: α is the best that MAX is sure of so far, and β the same for MIN.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Try a larger one. Which leaves are pruned?");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("MAX has 4 after the first branch. A later branch is cut off as soon as it shows a leaf of 4 or less.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Only {pruned} of {leaves}. MIN’s best replies came late, so the search had to read nearly everything.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("These are the same leaves, but MIN’s best reply now comes first. Which are pruned this time?");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("MAX has 4 again. How soon does each later branch show something lower?");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now {pruned} of {leaves} are pruned, and the value is still {value}. So agents try the most promising move first: *move ordering*.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Minimax plays 2048 as if an opponent placed the new tiles. It visits {positions pruning=false} positions to look four moves ahead here. Alpha-beta with move ordering finds the same move. Take a guess: how many times less work does it do?");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each cut removes a whole subtree, so the savings multiply from level to level.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It visits {positions}, and {positions ordering=false} without ordering. Pruning never changes the answer, only the work.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In this order, alpha-beta reads every leaf. Select branches and move them until it prunes four leaves.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Alpha-beta prunes most when each player’s best move comes first.");
/* Translators: lesson alpha-beta. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("α = the best that MAX is sure of\nβ = the best that MIN is sure of\nfor each child, the likeliest first:\n  search it, and update α or β\n  if α ≥ β: skip the other children");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Chance and Expectimax");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Dice are not out to get you.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In this tree there is no opponent. After your move a fair coin picks the leaf. If you play it many times and choose well, what do you get on average?");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Average the two leaves under each branch, and take the best branch.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The gamble on 0 or 10 averages {value}. Minimax would fear the 0, and settle for 4. Averaging where chance moves is called *expectimax*.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In 2048, chance adds a tile after each move: a 2 nine times in ten, and otherwise a 4. What is the chance that Left loses at once?");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After Left, the bottom right cell is free, next to a 2. Which new tile could not merge?");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Left loses {risk left} of the time, and Right {risk right}. Minimax assumes the worst tile, so to it both are sure losses. Expectimax can tell a small risk from a large one.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Expectimax");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Minimax");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Both look two moves ahead with the same heuristics, and play the same {games} games. The bars are their mean scores. Is one really better?");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Even over this few games, a gap of this size is hardly ever luck.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("{verdict} An agent does best when its picture of the world is true, and these tiles really are random.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Expectimax");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Minimax");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Here the new tiles are evil: each lands where it is most in the way. Guess which agent copes better, then press Run.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Compare the verdict with your guess, and with the gap that you saw with random tiles.");
/* Translators: lesson expectimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("expectimax(node):\n  if it is a leaf: return its rating\n  if I move:\n    return the highest of its children\n  if chance moves:\n    return the sum of odds × child");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Depth, Time and Caches");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Why an agent cannot simply look all the way.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("To look two moves ahead here, the agent visits {positions depth=2} positions. How many times as many does it need for three moves?");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each position has up to four moves, and then a 2 or a 4 can land on any empty cell.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It visits {positions}. Every extra move multiplies the work, by the number of ways that a turn can go: the *branching factor*.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("So about how many positions does it visit to look five moves ahead?");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Three moves took {positions depth=3}. Multiply by about {positions depth=3 / positions depth=2}, twice.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is {positions}. That is why agents work to a time limit: they search depth 1, then 2, then 3, and play the deepest answer that finished.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Different moves often lead to the same board. A *cache* keeps each board’s value, so that it is worked out once. How many times less work is it with the cache?");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each hit saves a whole subtree, but most boards are still new.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It visits {positions}, and finds {cache-hits} of them in the cache. The move is the same. A cache trades memory for time, and does not even buy one more move of depth here.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This agent may look 10 moves ahead, but it has a time limit. Let it play 20 moves. How deep does it get as the board empties?");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("More empty cells mean more branches, so the same time buys less depth.");
/* Translators: lesson depth-and-caches. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("for depth = 1, 2, 3, …:\n  search to that depth\n    but first look in the cache\n  if time is up: stop\nplay the last search that finished");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Monte Carlo");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("When you cannot search it all, try it many times.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In Matrix, three or more equal numbers in a row, column or diagonal score their sum. This agent is *greedy*: it takes the most points right now. Choose the slot where it puts the piece.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Point at a slot to see what the piece would score there.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Slot {move} scores {lead} more than any other. But points now can spoil better lines later, and there are too many ways for the game to go to search them all.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Monte Carlo imagines the rest of the game instead, with random pieces. That is a *playout*. With one for each slot it picks {move}, which may just have been lucky. Give it more playouts until it changes its mind.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("One playout is mostly luck. Over many, luck averages out: with 1,000 it picks {move playouts=1000}. Each *error bar* shows how far off a mean may still be. Keep sliding, and watch them shrink.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After 30 playouts, the best slot’s mean is uncertain by ± {margin playouts=30}. How many times smaller is that margin after 3,000, which is 100 times the work?");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Good and bad luck cancel out, but only slowly.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is ± {margin}. The margin shrinks with the square root of the work, so each extra digit costs 100 times as much.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Play against Monte Carlo on the same pieces. It has only 10 playouts for each slot. Can you beat it?");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The more playouts it has, the better it plays. You can set them under Tune.");
/* Translators: lesson monte-carlo. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("for each move:\n  repeat many times:\n    make the move\n    finish the game with random luck\n  average the final scores\nplay the move with the best average");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Learning From Mistakes");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A prisoner who never falls for the same trap twice.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This prisoner knows no strategy. He always heads for the gate, by the free room that is furthest to the left. Choose the room that he goes to.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He is in room 3. Follow the corridors from there.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He plays {move}, and walks into a trap: a guard closes in behind him, and he cannot move. But he has a notebook.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("When he was caught, he wrote down his last move as a mistake. In the next game the guards set the very same trap. Where does he go this time?");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He never plays a move that is in his notebook while he has another.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He crosses out the old move, and plays {move}. If every move in a position gets crossed out, he blames the move before. So his knowledge creeps back from the end of the game.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Learner");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Never learns");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("These guards play well, but make the same few slips every time. In his first games the learner escapes {first A} of the time. Take a guess: how often does he escape after {games} games?");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each capture closes one trap for good, and these guards have only so many.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He escapes {last A} of the time. Yet he understands nothing: he has a list of positions, and a trap that is one step different fools him again.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This prisoner has learned nothing yet. Catch him, then play again and set the same trap. Can you catch him twice?");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The move that lost him the first game is in his notebook, and he will never play it there again.");
/* Translators: lesson mistakes. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("to move:\n  skip the moves in the notebook\nwhen caught:\n  write down my last move\n  if that position has no move left:\n    write down the move before it too");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Learning Values");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("An agent that makes up its own heuristics.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Nobody gave this agent any heuristics. It played itself for many games, and learned to predict the points still to come from a board: its *value*. Take a guess: what does it expect from here?");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Reaching the 2048 tile takes about 20,000 points, and it usually gets well past that.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It expects {value}. It learned that by comparing each prediction with the next one, and nudging the earlier towards the later: *temporal-difference learning*.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It plays the move with the highest value, and does not look ahead at all. Which one is that here?");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Like a person, it has learned to keep its large tiles along an edge, and to feed them.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("{move} is worth {lead} more than {runner-up}. The value is a sum over small patterns of cells, each with a learned number. So it can judge a board that it has never seen.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Written heuristics");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Learned values");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Neither of these agents looks ahead. One has heuristics that a person wrote, and the other has learned values. Take a guess: how many times as much does the learner score?");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It has tuned a great many numbers, where a person tuned five.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It averages {mean B}, against {mean A}. The price is that its knowledge is much harder to put into words.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Press Train, and watch the charts until the network has played 2,000 games. When does it first reach 2048?");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("All that it knows came from correcting its own guesses. Press Resume, and it goes on learning.");
/* Translators: lesson values. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("play a game; target = 0\nfor each board, last to first:\n  error = target − value(board)\n  for each of its n weights:\n    weight += its rate × error ÷ n\n  target = points of the move to it\n    + (value(board) + target) ÷ 2");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Better, or Just Lucky?");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("How to tell whether a change really helped.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Usual weights");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Loves empty cells");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("You change a weight, and play {games} games with each version. A averages {mean A}, and B averages {mean B}. What can you conclude?");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("One game of 2048 can score three times as much as the next, with the very same agent.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Nothing yet. The *error bars* show where each true mean probably lies, and with so few games luck could easily explain the gap.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Usual weights");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Loves empty cells");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After 10 games, A’s error bar was ± {margin A games=10} points. About how wide is it after {games} games?");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("With 100 times the games, an error bar is about 10 times narrower.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is ± {margin A}. Only now can a small difference stand out from the luck.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Usual weights");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Loves empty cells");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("After {games} games, A averages {mean A} ± {margin A}, and B averages {mean B} ± {margin B}. What can you conclude now?");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Compare the gap between the means with the margins.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("{verdict} The first ten games pointed the wrong way. Decide on the number of games before you look, and confirm a winner on fresh ones.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Needs Work");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Mine");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("These two agents are alike, and weak. Change the settings of the second, and press Run. Can you get a clear verdict?");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("That gap is too large to be luck.");
/* Translators: lesson better-or-lucky. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("play both versions on the same games\ngap = the mean of the differences\nmargin ≈ 2 × their spread ÷ √games\nif gap > margin: one is better\nelse: too close to call");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Monte Carlo Tree Search");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Spend the playouts where they matter.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This agent knows only the rules. It grows a tree, one node in each *iteration*: it *selects* a branch, *expands* it, *plays out* the game at random, and *backs up* the result.\n\nPress *Next Step* to go through an iteration. Then press *+10*, and step through another.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Selection adds two numbers for each move: its *mean* result so far, and a *bonus* that is larger the less the move was tried. What is the bonus for?");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Think of a good move whose only playout happened to be lost.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The mean *exploits* what looks good, and the bonus *explores* what is little known.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The guards have {moves} moves here, and the agent has 1,000 iterations. How many of those go to the move that it chooses?");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A move that keeps winning keeps being selected.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("{move} gets {visits}, because it wins {value} of its playouts. Plain Monte Carlo would give every move the same number.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Here it plays {move}, which lets the prisoner escape. Another move catches him, but only with exact play, which random playouts hardly ever find. Give it more iterations until it changes its mind.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("As the tree grows deeper, good replies take the place of random ones. With 16,000 iterations it plays {move iterations=16000}, and wins {value iterations=16000} of those playouts. Keep sliding, and watch that curve climb to the truth.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Here is the position that fooled it. You are the guards: find the exact moves, and catch him.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("One narrow path among many wide ones is just what random playouts miss.");
/* Translators: lesson tree-search. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("repeat many times:\n  select: follow the highest mean + bonus\n  expand: add a node for a new move\n  play out: finish the game at random\n  back up: count the result on the way\nplay the most visited move");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Q-Learning");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A value for every move, updated by one line of arithmetic.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("This prisoner keeps a *value* for each move in each position, and they all start at 0. In his first game he went from here to room 10 and was caught, which is a *reward* of −100.\n\nAn update moves a value halfway to its target: his *learning rate* is 0.5. What is that move worth now?");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Go halfway from 0 to −100.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is worth {value}. No other value has changed, because no other move had a reward.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("One move before that, he went from room 10 to 6. It is still worth 0, so in his second game he does it again. Its target is the best value that he finds next, −50, times a *discount* of 0.9.\n\nHe again goes halfway to the target. What is 10→6 worth after the second game?");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The target is 0.9 × −50 = −45, and the old value is 0.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("It is worth {value 10-6}. The capture has seeped back by one move, and it can go one further in each game.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He *exploits* what he knows: he takes the move with the highest value, so now he avoids room 6. Suppose that he finds a long way out, and a shorter one is still untried. How can he ever find it?");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A move that he never makes is never updated. It stays at 0, and the long way is worth more.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He has to *explore*. That costs him a capture now and then, so how much to explore is a setting: try it under Tune.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Notebook");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Q-Learner");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Both prisoners face guards who make the same few slips every time. After {games} games, the one with the notebook escapes {last A} of the time. Take a guess: how often does the Q-learner?");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He needs several captures to learn what the notebook learns from one, and he keeps exploring.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("He escapes {last B} of the time. He learns nearly as fast, but his random moves keep getting him caught. In return, Q-learning also works with luck and with points, where a notebook does not.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Catch him: it takes two moves. Then press Repeat the Ending four times, and watch the values.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The orange has spread to the left: he now fears a capture before it is in sight.");
/* Translators: lesson q-learning. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("to move:\n  now and then, take any move\n  else take the highest value\nafter a game, for each of my moves:\n  target = reward\n    + discount × best next value\n  value += rate × (target − value)");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Write a Heuristic");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Your own rules of thumb for 2048, in a few lines of Python.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A heuristic is a function from a board to a number. Here *board* is four rows of four tiles, with 0 for an empty cell. Make *empty* return how many cells are empty. The agent thinks again as you type.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The loops already visit every tile. Add 1 to count whenever tile == 0.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("That is a whole agent. You say what a good board is, and the search finds the moves that lead to one.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now a second term. Make *corner* return the largest tile if it is in the top left corner, and 0 if it is not.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The top left tile is board[0][0]. Compare it with largest.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Each term has its own share of the rating, and its own slider under Tune.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Neighbours of very different size cannot merge. This term is called for each row and each column, and its weight is negative. Make *jumps* add up the differences between neighbours in the line.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The difference between a and b is abs(a - b).");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("A line has few possible values, so its results are kept in a table. That makes such a term much faster than one for the whole board.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In the Workshop, add a term of your own to a script. Then press “Is It Better?”.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The Lab plays both on the same games. Trust its verdict more than one lucky game.");
/* Translators: lesson write-a-heuristic. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("think of what makes a board good\nwrite it as a function\ngive it a weight\nplay many games with it and without it\nkeep it only if it wins");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Write Minimax");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Program the search yourself, and watch its tree shrink as you prune.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Your script plays the guards. *choose* gives each move a value, and the highest is played. Make *value* return 1 if the game is won, and otherwise 0.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Ask whether state.result == \"win\".");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Your agent now takes a win that is one move away. To see further, value has to call itself.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Now *value* looks at every move from a state, and at every reply. But it expects the prisoner to help you. Make it *minimax*: you pick the highest value, and he picks the lowest.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("When state.turn is not \"me\", return min(values).");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("That is all of minimax. The tree shows every state that your code asked for, with the value that it returned.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Here *alpha* is the most that you can already be sure of, and *beta* the least that he can hold you to. Once alpha reaches beta, the other moves cannot matter. Leave the loop then, and watch the count of positions.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("At the end of the loop, break if alpha >= beta.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("The same moves, from a fraction of the positions. You have written alpha-beta.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("In the Workshop, choose New and start from an Alcatraz example. Make it look deeper, and press “Is It Better?”.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("Pruning saves the time that a deeper search needs.");
/* Translators: lesson write-minimax. Leave what is in braces as it is. xgettext:no-c-format */
N_ ("value(state, α, β):\n  if the game is over: return its result\n  for each move:\n    search it with α and β\n    raise α for me, lower β for him\n    if α ≥ β: stop");
