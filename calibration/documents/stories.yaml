# Original short passages with multiple-choice questions; model-written and model-labelled. `right` counts from 0.
- text: >-
    Mina had a red kite with a long yellow tail. On Saturday she took it to the hill behind the school. Her brother Joel
    came too, and he carried the sandwiches. At first there was no wind, so they sat on the grass and ate their lunch.
    Then the leaves began to shake. Mina ran down the hill, and the kite jumped into the sky. It flew higher than the
    school roof. Suddenly the string snapped, and the kite sailed away and landed in an apple tree. Joel tried to climb
    up, but the branches were too thin. A farmer who was mending his fence saw them. He fetched a ladder from his barn
    and brought the kite down. Mina thanked him and gave him the last biscuit. That evening her mother tied on a
    stronger string.
  questions:
    - {q: "Where did the kite land?", options: ["on the school roof", "in the barn", "in an apple tree", "on the fence"], right: 2}
    - {q: "What did the children do before the kite flew?", options: ["climbed a tree", "thanked the farmer", "ate their lunch", "mended a fence"], right: 2}
    - {q: "What colour was the kite's tail?", options: ["white", "yellow", "red", "green"], right: 1}
    - {q: "Who fetched a ladder?", options: ["the farmer", "Joel", "Mina's mother", "Mina"], right: 0}
- text: >-
    Biscuit was a small brown dog who liked to hide things. On Monday he took a sock from the washing basket. On Tuesday
    he took a spoon from the kitchen. On Wednesday he took Grandpa's glasses, and that was the end of the fun, because
    Grandpa could not read his newspaper. The whole family began to search. Lena looked under the sofa. Her father
    looked in the shed. Nobody found anything but dust. Then Lena had an idea. She gave Biscuit a carrot and watched him
    through the window. He trotted across the garden and began to dig behind the rose bush. Lena ran outside, and there
    in the hole were all the missing things. Grandpa washed his glasses and laughed. The next day he bought Biscuit a
    rubber bone of his own.
  questions:
    - {q: "Who looked in the shed?", options: ["Biscuit", "Grandpa", "Lena's father", "Lena"], right: 2}
    - {q: "Where were the missing things?", options: ["in the shed", "behind the rose bush", "in the washing basket", "under the sofa"], right: 1}
    - {q: "How many things did Biscuit take from Monday to Wednesday?", options: ["three", "five", "two", "four"], right: 0}
    - {q: "What did Biscuit take on Tuesday?", options: ["the glasses", "a spoon", "a newspaper", "a sock"], right: 1}
- text: >-
    Notice to all swimmers. The big pool will be closed from Monday to Thursday next week while workers replace the
    broken tiles. It will open again on Friday at seven in the morning. The small pool will stay open as usual, but it
    may be crowded after school. Children's lessons will move to the small pool. The diving class cannot move there,
    because the water is too shallow. It will start again the week after. The cafe will be open every day, and anyone
    with a monthly ticket can have a free hot chocolate to make up for the trouble. Please use the side door beside the
    bicycle rack, as the workers need the front door for their tools. If you have any questions, ask for Rosa at the
    desk. Thank you for your patience.
  questions:
    - {q: "Why can't the diving class use the small pool?", options: ["The workers need it.", "The water is too shallow.", "The tiles are broken.", "It is closed."], right: 1}
    - {q: "When will the big pool open again?", options: ["Thursday", "Sunday", "Friday", "Monday"], right: 2}
    - {q: "What will not take place next week?", options: ["children's lessons", "the diving class", "swimming in the small pool", "serving hot chocolate"], right: 1}
    - {q: "What will the workers replace?", options: ["the desk", "the bicycle rack", "the broken tiles", "the side door"], right: 2}
- text: >-
    Tariq wanted to bake a cake for his mother's birthday. He got up early and woke his sister Amal. She was older, so
    she was allowed to use the oven. First they mixed butter and sugar in a blue bowl. Next Tariq cracked the eggs. Last
    of all they stirred in the flour. They had planned to make a chocolate cake, but the cocoa tin was empty. Amal found
    two lemons in the fridge and used those instead. While the cake was baking, Tariq drew a card with a horse on it.
    The smell woke their father, who came downstairs and helped to wash the dishes. At eight o'clock they carried
    everything upstairs on a tray. Their mother said that lemon had always been her favourite, and she ate two slices in
    bed.
  questions:
    - {q: "What did Tariq draw on the card?", options: ["a bowl", "a horse", "a cake", "a lemon"], right: 1}
    - {q: "Who helped to wash the dishes?", options: ["a neighbour", "their aunt", "their father", "their mother"], right: 2}
    - {q: "What went into the bowl right after the butter and sugar?", options: ["the flour", "the milk", "the cocoa", "the eggs"], right: 3}
    - {q: "Why did they not make a chocolate cake?", options: ["The oven was broken.", "Their mother woke up.", "There were no eggs.", "There was no cocoa."], right: 3}
- text: >-
    A duck named Puddle lived on a pond beside a mill. She had five ducklings. One morning she decided to take them to
    the river, where the weeds were sweeter. They walked in a line past the mill, through a field and under a gate. When
    they reached the river, Puddle counted her children and found only four. Pip, the smallest, was gone. She asked a
    cow, but the cow had been asleep. She asked a frog, but he had seen nothing except flies. At last a crow called down
    from a post. He had seen something yellow in a bucket near the gate. Puddle hurried back and tipped the bucket over,
    and out rolled Pip. He had jumped in to chase a beetle. After that, Puddle always made him walk at the front of the
    line.
  questions:
    - {q: "Which duckling was the smallest?", options: ["Puddle", "Pip", "Mill", "Beetle"], right: 1}
    - {q: "Who had seen something in the bucket?", options: ["the cow", "the crow", "the frog", "the beetle"], right: 1}
    - {q: "Why did Pip get into the bucket?", options: ["to hide from the cow", "to eat the weeds", "to go to sleep", "to chase a beetle"], right: 3}
    - {q: "How many ducklings did Puddle have?", options: ["five", "three", "four", "six"], right: 0}
- text: >-
    It snowed all night, and in the morning the school was closed. Oskar put on his boots and went next door to find
    Priya. They decided to build the biggest snowman in the street. Oskar rolled the body, and Priya rolled the head.
    The head was so heavy that they had to ask Priya's uncle to lift it. They used two stones for the eyes and a row of
    buttons for the mouth. There were no carrots in the house, so they used a pine cone for the nose. Oskar gave the
    snowman his own green scarf. After lunch they went sledging in the park until it grew dark. When they came home, a
    robin was sitting on the snowman's head. The snowman lasted for nine days before the rain finally washed him away.
  questions:
    - {q: "What did they use for the nose?", options: ["a stone", "a button", "a carrot", "a pine cone"], right: 3}
    - {q: "What did the children do after building the snowman?", options: ["went to school", "bought carrots", "fed a robin", "went sledging"], right: 3}
    - {q: "Where did Priya live?", options: ["by the park", "next door to Oskar", "next to the school", "on a farm"], right: 1}
    - {q: "How long did the snowman last?", options: ["two days", "one night", "three weeks", "nine days"], right: 3}
- text: >-
    Lost cat. Our cat Marble has been missing since Sunday evening. She is grey with three white paws and has a small
    tear in her left ear. She wears a purple collar, but the bell has fallen off. She was last seen on the wall behind
    the bakery. Marble is frightened of dogs and loud voices, so please do not chase her. She likes warm, dark places.
    Last winter she spent two days in a neighbour's garage. Please look in your shed and under your car before you drive
    away. She will usually come out for a piece of cheese, but she does not like fish. If you see her, knock at the
    house with the yellow door and ask for Hana. Her little brother Theo cannot sleep without Marble on his bed. We are
    offering a homemade pie as a reward.
  questions:
    - {q: "Who is Theo?", options: ["Hana's father", "Hana's brother", "a neighbour", "the baker"], right: 1}
    - {q: "What is the reward?", options: ["a homemade pie", "a bell", "a piece of cheese", "a fish"], right: 0}
    - {q: "What colour is Marble's collar?", options: ["purple", "white", "grey", "yellow"], right: 0}
    - {q: "Where was Marble last seen?", options: ["on Theo's bed", "under a car", "in a garage", "behind the bakery"], right: 3}
- text: >-
    Felix had a loose tooth. He wiggled it at breakfast, and he wiggled it on the bus. His friend Noor told him to tie
    it to a door, but he was too scared. His teacher told him to leave it alone and finish his sums. At lunch he ate a
    hard apple, but the tooth stayed where it was. After school Felix went to football practice. He was standing in goal
    when he gave an enormous sneeze. The tooth flew out and disappeared into the grass. Both teams stopped playing and
    crawled about on their knees. Noor found a coin, and the coach found a button. In the end it was Sam who spotted the
    tooth beside the goalpost. He wrapped it in a tissue. That night Felix put it under his pillow and fell asleep
    smiling.
  questions:
    - {q: "What made the tooth come out?", options: ["a football", "an apple", "a sneeze", "a door"], right: 2}
    - {q: "Who wrapped the tooth in a tissue?", options: ["the teacher", "Felix", "Sam", "Noor"], right: 2}
    - {q: "What did Felix eat at lunch?", options: ["an apple", "a sandwich", "a biscuit", "a carrot"], right: 0}
    - {q: "What did the coach find?", options: ["a button", "a tissue", "the tooth", "a coin"], right: 0}
- text: >-
    Every child in Ivy's class was given a bean to grow. Ivy put her pot on the kitchen windowsill. Her twin brother Ned
    put his in the wardrobe, because he wanted to keep it safe from the cat. They both watered their beans every
    morning. After a week, Ivy's bean had two strong green leaves. Ned's had grown too, but it was thin and white. He
    was so upset that he would not eat his supper. Their grandmother looked at the plant and explained that it needed
    light. She helped him move it to the greenhouse and tie it to a stick. Slowly it turned green. By the summer it was
    taller than Ned himself, and it gave eleven pods. Ivy's plant gave only seven, but she did not mind. They cooked
    them all for Sunday dinner.
  questions:
    - {q: "Where did Ivy put her pot?", options: ["in the classroom", "in the wardrobe", "on the kitchen windowsill", "in the greenhouse"], right: 2}
    - {q: "Why did Ned put his pot in the wardrobe?", options: ["to hide it from Ivy", "to keep it from the cat", "to keep it dry", "to give it light"], right: 1}
    - {q: "Who helped Ned move his plant?", options: ["his father", "his teacher", "Ivy", "his grandmother"], right: 3}
    - {q: "How many pods did Ned's plant give?", options: ["eighteen", "two", "seven", "eleven"], right: 3}
- text: >-
    An old tortoise called Moss lived at the bottom of a garden. One hot day he smelled strawberries and set off to find
    them. On the way he met a rabbit, who said that the strawberries were much too far away. Moss kept walking. Next he
    met a snail, who asked for a ride. Moss let her climb onto his shell. Then he met a blackbird, who laughed at them
    both and flew ahead. When Moss finally arrived, the sun was going down. The blackbird was sitting on the fence,
    looking cross. The gardener had covered the plants with a net, and the bird could not get in. But Moss was low and
    flat, and he slid right under the edge. He ate three strawberries and the snail ate one. Then he pushed one out for
    the blackbird.
  questions:
    - {q: "Whom did Moss meet first?", options: ["the rabbit", "the snail", "the gardener", "the blackbird"], right: 0}
    - {q: "Who asked for a ride?", options: ["the blackbird", "the rabbit", "the gardener", "the snail"], right: 3}
    - {q: "Why was the blackbird cross?", options: ["The rabbit laughed at it.", "It could not reach the strawberries.", "The snail was too slow.", "The day was too hot."], right: 1}
    - {q: "What did the gardener put over the plants?", options: ["a box", "a net", "a shell", "a fence"], right: 1}
- text: >-
    Dear parents, our class will visit Willow Farm on Wednesday. The coach leaves the school gate at nine and will be
    back by three. In the morning the children will feed the lambs and collect eggs. After lunch they will ride on a
    trailer to see the new calves. Each child needs a packed lunch, a raincoat and a pair of boots. The fields are very
    muddy at this time of year. Please do not send money, because the farm shop will be shut. Sweets are not allowed
    either. Last year a goat ate a whole bag of toffees and was ill. The trip costs four pounds, which should be paid at
    the office by Monday. We still need two more adults to come with us. If you can help, please speak to Carla in the
    library.
  questions:
    - {q: "What should the children not bring?", options: ["a raincoat", "boots", "money", "a packed lunch"], right: 2}
    - {q: "How much does the trip cost?", options: ["nine pounds", "three pounds", "four pounds", "two pounds"], right: 2}
    - {q: "When does the coach leave the school?", options: ["at three", "at nine", "at two", "at four"], right: 1}
    - {q: "Why are sweets not allowed?", options: ["They make the coach dirty.", "A goat once ate some and was ill.", "The shop will be shut.", "They cost too much."], right: 1}
- text: >-
    Kofi was saving up for a skateboard. It cost thirty pounds, and he had only twelve. He asked his neighbours whether
    they had any jobs for him. On Friday he washed a van for Ruth. On Saturday he pulled up weeds for Walter. Walter was
    very old and told long stories about his years at sea. He paid Kofi five pounds and gave him a glass of lemonade. On
    Sunday Kofi walked a large dog called Duchess, who dragged him through a hedge. At last he had enough money. But
    when he got to the shop, the black skateboard he wanted had been sold. The only one left was orange. Kofi frowned at
    it for a while, and then he bought it. Now he is glad, because he can always find it at the crowded park.
  questions:
    - {q: "Why did Kofi buy an orange skateboard?", options: ["Walter told him to.", "It was his favourite colour.", "It was cheaper.", "The black one had been sold."], right: 3}
    - {q: "Who gave Kofi lemonade?", options: ["Ruth", "Duchess", "Walter", "the shopkeeper"], right: 2}
    - {q: "How much did the skateboard cost?", options: ["five pounds", "twelve pounds", "thirty pounds", "twenty pounds"], right: 2}
    - {q: "What did Kofi do on Friday?", options: ["pulled up weeds", "walked a dog", "went to the park", "washed a van"], right: 3}
- text: >-
    Yuki and her father went camping beside a lake. They put up the tent, gathered some sticks and cooked sausages over
    the fire. When the stars came out, they crawled into their sleeping bags. In the middle of the night Yuki heard a
    loud snuffling noise. She thought it was a bear, and she shook her father awake. He thought it was probably a fox.
    He found the torch inside his boot and slowly opened the tent. There in the frying pan sat a fat hedgehog, licking
    up the grease. It blinked at the light and waddled away into the ferns. Yuki laughed so much that she got hiccups.
    In the morning her father scrubbed the pan twice before he made the pancakes. Then they hired a boat and rowed out
    to the island.
  questions:
    - {q: "Where was the torch?", options: ["inside a boot", "in the ferns", "in the boat", "in the frying pan"], right: 0}
    - {q: "What did they do last?", options: ["rowed to the island", "scrubbed the pan", "made pancakes", "gathered sticks"], right: 0}
    - {q: "What did they cook over the fire in the evening?", options: ["fish", "pancakes", "beans", "sausages"], right: 3}
    - {q: "What was making the noise?", options: ["Yuki's father", "a bear", "a fox", "a hedgehog"], right: 3}
- text: >-
    The school play was about a king who lost his crown. Bea wanted to be the dragon, but that part went to Hugo. She
    was given the part of a tree and had nothing to say at all. Still, she came to every practice and listened
    carefully. Soon she knew everyone's lines. On the day of the play, Hugo woke up with a sore throat. He could not
    even whisper. The teacher was about to call everything off when Bea put up her hand. The dragon costume was too long
    for her, so Anya shortened the legs with pins. Bea roared so loudly that a baby in the front row began to cry.
    Everyone else clapped and cheered. Afterwards she went to Hugo's house with a jar of honey and told him all about
    it.
  questions:
    - {q: "Why couldn't Hugo be in the play?", options: ["He missed every practice.", "His costume was too long.", "He had a sore throat.", "He forgot his lines."], right: 2}
    - {q: "Which part did Bea play in the end?", options: ["the king", "the tree", "the baby", "the dragon"], right: 3}
    - {q: "Who lost a crown in the play?", options: ["a dragon", "a baby", "a king", "a teacher"], right: 2}
    - {q: "What did Bea take to Hugo's house?", options: ["a jar of honey", "a crown", "the costume", "some pins"], right: 0}
- text: >-
    Welcome to the village library. We are open on Tuesdays, Thursdays and Saturdays from ten until five. Children may
    borrow six books at a time, and adults may borrow eight. You can keep them for three weeks. If we are closed when
    you bring them back, drop them in the green box beside the steps. Please do not put jigsaws in the box, because the
    pieces fall out. Hand those to a helper instead. Story time is on Saturday morning in the room upstairs. It is led
    by Edwin, who often brings his guitar. The chess club meets downstairs on Thursday afternoon and is run by Salma.
    She is happy to teach beginners. You may drink water in the library, but please eat your snacks in the garden. Dogs
    must wait outside, where there is a bowl for them.
  questions:
    - {q: "On how many days a week is the library open?", options: ["three", "two", "six", "five"], right: 0}
    - {q: "Who leads story time?", options: ["the chess club", "Salma", "the children", "Edwin"], right: 3}
    - {q: "How many books may a child borrow at a time?", options: ["six", "three", "eight", "ten"], right: 0}
    - {q: "Where should snacks be eaten?", options: ["on the steps", "upstairs", "downstairs", "in the garden"], right: 3}
- text: >-
    Nutmeg the squirrel spent the autumn hiding acorns. She buried some under the bench, some beside the pond and some
    in a flowerpot. Her cousin Twig did not hide any. He was too busy swinging on the bird feeder. When winter came, the
    people in the house went away, and nobody filled the feeder. Twig grew very hungry. He knocked on Nutmeg's tree and
    asked for help. She was willing to share, but there was a problem. The snow had covered everything, and she could
    not tell where to dig. Twig climbed to the top of the tallest pine and looked down. From there he could see the red
    rim of the flowerpot. They dug together and had a feast. In the spring, a little oak tree came up beside the pond,
    where the acorns had been forgotten.
  questions:
    - {q: "Where did the little oak tree come up?", options: ["in the flowerpot", "by the house", "under the bench", "beside the pond"], right: 3}
    - {q: "Who was too busy swinging on the feeder?", options: ["the people", "a bird", "Twig", "Nutmeg"], right: 2}
    - {q: "What did Nutmeg hide?", options: ["flowers", "bird seed", "acorns", "pine cones"], right: 2}
    - {q: "Where did Nutmeg not bury any acorns?", options: ["beside the pond", "under the bench", "under the pine", "in a flowerpot"], right: 2}
- text: >-
    Dara had never been on a train by herself before. She was going to stay with her aunt by the sea. Her mother gave
    her a ticket, a cheese roll and a puzzle book, and waved until the train was out of sight. Dara sat opposite a woman
    who was knitting a blue jumper. The train went through a tunnel, over a bridge and then past a castle. When the
    guard came, Dara could not find her ticket. She looked in her coat and emptied her bag. Her face grew hot. Then the
    woman smiled and pointed at the puzzle book. Dara had been using the ticket to mark her page. The guard clipped it
    and winked. At the last station her aunt was waiting with two ice creams, and they walked straight down to the
    beach.
  questions:
    - {q: "What was the woman knitting?", options: ["a bag", "a scarf", "a jumper", "a coat"], right: 2}
    - {q: "Who was waiting at the last station?", options: ["the guard", "Dara's aunt", "the knitting woman", "Dara's mother"], right: 1}
    - {q: "What did the train do just after the tunnel?", options: ["reached the last station", "went over a bridge", "went past a castle", "stopped at the beach"], right: 1}
    - {q: "Where was the ticket?", options: ["on the floor", "under the cheese roll", "in her coat", "in the puzzle book"], right: 3}
- text: >-
    Milo and Zara built a sandcastle with four towers. Milo dug a ditch around it, and Zara covered the walls with
    shells. Their little cousin Ben wanted to help, but he kept sitting on things. They sent him to fetch water in a
    bucket. He was gone for a long time. When he came back, there was no water in the bucket, only a small green crab.
    Zara screamed and jumped backwards, and she knocked down one of the towers. Milo said that the crab could be the
    king. It walked sideways through the gate and settled in the ditch. At four o'clock the tide came in. The children
    stood on the rocks and watched the waves carry the king home. Then Ben's mother wrapped them in towels and bought
    them all some chips.
  questions:
    - {q: "Who brought the crab?", options: ["Ben's mother", "Milo", "Ben", "Zara"], right: 2}
    - {q: "When did the tide come in?", options: ["at one o'clock", "at noon", "at four o'clock", "at six o'clock"], right: 2}
    - {q: "How many towers were standing after Zara jumped?", options: ["three", "four", "two", "one"], right: 0}
    - {q: "What did Zara put on the walls?", options: ["rocks", "towels", "water", "shells"], right: 3}
- text: >-
    Clover was a goat who could open any gate. The farmer tried a rope, but she chewed through it. He tried a bolt, but
    she slid it back with her nose. One night he was so tired that he forgot to put out the lamp in the barn. The wind
    blew it over, and the straw began to smoke. Clover smelled it first. She let herself out of her pen, and then she
    opened the stable for the pony. After that she ran to the house and banged on the door with her horns. The farmer's
    daughter Elsa heard the noise and woke her father. He put out the fire with three buckets of water. Nobody was hurt.
    The next morning he gave Clover a whole cabbage, and he never tried to lock her gate again.
  questions:
    - {q: "What did the farmer give Clover?", options: ["a carrot", "some straw", "a cabbage", "a lamp"], right: 2}
    - {q: "What did Clover chew through?", options: ["a bucket", "a bolt", "a door", "a rope"], right: 3}
    - {q: "What did Clover do just before she ran to the house?", options: ["banged on the door", "knocked over the lamp", "opened the stable", "woke Elsa"], right: 2}
    - {q: "Who put out the fire?", options: ["the farmer", "the pony", "Elsa", "Clover"], right: 0}
- text: >-
    The summer fair will be held on the school field this Saturday. The gates open at noon. Entry is one pound for
    adults, and children come in free. There will be pony rides, face painting and a plant stall. We are sorry that
    there is no bouncy castle this year. It got a hole in it at the spring party and has not been mended. The dog show
    starts at two, and the sack race follows straight afterwards. The day will end with a song from the choir. If you
    are baking a cake for the tea tent, please give it to Imran on Friday. He will be in the kitchen until five. If it
    rains, everything except the pony rides will move into the hall. All the money we raise will be spent on new drums
    for the music room.
  questions:
    - {q: "Why is there no bouncy castle?", options: ["The hall is too small.", "It has a hole in it.", "It costs too much.", "It might rain."], right: 1}
    - {q: "What will the money be spent on?", options: ["plants", "a tea tent", "a bouncy castle", "new drums"], right: 3}
    - {q: "What will not be at the fair?", options: ["a bouncy castle", "pony rides", "face painting", "a dog show"], right: 0}
    - {q: "Who should be given the cakes?", options: ["the face painter", "Imran", "the children", "the choir"], right: 1}
- text: >-
    Arlo was allowed to take the class hamster home for the weekend. Her name was Button. He put her cage on his desk
    and gave her a slice of cucumber. On Saturday his friend Jin came to play, and they built her a maze out of
    cardboard. Afterwards Jin put her back, but he did not close the little door properly. By bedtime the cage was
    empty. Arlo searched the bathroom, the stairs and the toy box. He was nearly in tears. His sister Maya told him to
    sprinkle flour on the floor and wait. In the morning there was a line of tiny footprints leading to the hall. Button
    was fast asleep in Dad's slipper. Arlo fastened the cage with a clothes peg, and on Monday he carried her safely
    back to school.
  questions:
    - {q: "Why was Button able to escape?", options: ["Maya took off the peg.", "Jin did not close the door properly.", "She chewed the cardboard.", "The cage fell off the desk."], right: 1}
    - {q: "What did Arlo give Button to eat?", options: ["flour", "cucumber", "cheese", "cardboard"], right: 1}
    - {q: "Whose idea was it to use flour?", options: ["Dad's", "Arlo's", "Maya's", "Jin's"], right: 2}
    - {q: "Where was Button sleeping?", options: ["in the maze", "on the stairs", "in the toy box", "in a slipper"], right: 3}
- text: >-
    Lucia was learning to ride a bicycle. It had belonged to her cousin, and it had a silver bell and a dent in the
    basket. On the first day she fell into a hedge. On the second day she fell into a puddle. On the third day she said
    that she would rather walk for the rest of her life. Her grandfather did not argue. He just asked whether she would
    like to go and feed the swans. The lake was a long way off, so Lucia agreed to ride if he held the saddle. She
    talked about swans the whole way. When she reached the water and looked round, he was far behind her, waving his
    cap. He had let go at the post box. Lucia rang her bell so hard that all the swans swam away.
  questions:
    - {q: "What did Lucia fall into on the second day?", options: ["a basket", "the lake", "a puddle", "a hedge"], right: 2}
    - {q: "Who owned the bicycle before Lucia?", options: ["her cousin", "her friend", "her grandfather", "her sister"], right: 0}
    - {q: "What colour was the bell?", options: ["red", "silver", "gold", "white"], right: 1}
    - {q: "Where did her grandfather let go of the saddle?", options: ["at the puddle", "at the hedge", "at the lake", "at the post box"], right: 3}
- text: >-
    A young owl named Fen could not get to sleep. It was the middle of the day, and the wood was full of noise. A
    woodpecker was drumming on the next tree. Bees were humming in the brambles. Two magpies were quarrelling over a
    bottle top. Fen put his wing over his head, but it did not help. He flew to the church tower, where it was quiet
    until the bells began to ring. Then he tried the barn, but a tractor started up beside him. At last he flew home and
    told his mother. She pulled some soft moss from a branch and tucked it round his ears. He slept until the moon came
    up. That night he hooted so happily that the woodpecker put her head out of her hole and asked him to be quiet.
  questions:
    - {q: "Why did Fen leave the barn?", options: ["A tractor started up.", "The bells rang.", "His mother called him.", "The moon came up."], right: 0}
    - {q: "What were the magpies quarrelling over?", options: ["some moss", "a branch", "a bell", "a bottle top"], right: 3}
    - {q: "Where were the bees humming?", options: ["in the tower", "in the barn", "in a hole", "in the brambles"], right: 3}
    - {q: "Who tucked moss round Fen's ears?", options: ["his mother", "a magpie", "the farmer", "the woodpecker"], right: 0}
- text: >-
    To everyone who lives in Linden House. The water will be turned off on Tuesday from nine until one. A plumber is
    coming to mend the leaking pipe in the cellar. Please fill a kettle and a few bottles the night before. Do not use
    your washing machine that morning. When the water comes back, it may look brown at first. Let the cold tap run for
    two minutes and it will clear. The lift and the heating will work as usual. The plumber needs room for her ladders,
    so all bicycles must be taken out of the cellar by Monday evening. You can leave them in the yard. Anyone who cannot
    carry a bicycle upstairs should ask Pavel in flat six. He has kindly offered to help. Greta in flat two will have
    spare drinking water.
  questions:
    - {q: "What should people do if the water looks brown?", options: ["use the washing machine", "let the cold tap run", "fill a kettle", "ask Pavel"], right: 1}
    - {q: "Who will have spare drinking water?", options: ["Linden", "the plumber", "Greta", "Pavel"], right: 2}
    - {q: "Who has offered to help with the bicycles?", options: ["the people in flat two", "Pavel", "the plumber", "Greta"], right: 1}
    - {q: "Where is the leaking pipe?", options: ["in the cellar", "in the yard", "in flat six", "in the lift"], right: 0}
- text: >-
    It was raining, and Esme was bored. Her grandmother sent her up to the attic to look for a jigsaw. Behind a pile of
    suitcases, Esme found a wooden box. Inside it were a whistle, a photograph and a pair of tiny skates. The photograph
    showed a girl holding a silver cup on a frozen lake. Esme carried it downstairs and asked who the girl was. Her
    grandmother put on her glasses and smiled. It was herself, sixty years ago, on the day she won the village race. She
    had beaten her own brother, and he had sulked for a week. Esme tried on the skates, but they pinched her toes. So
    the next Saturday they took the bus to the ice rink and hired two pairs. Esme fell over eight times. Her grandmother
    did not fall once.
  questions:
    - {q: "Who was the girl in the photograph?", options: ["Esme", "Esme's mother", "Esme's sister", "Esme's grandmother"], right: 3}
    - {q: "How many times did Esme fall over?", options: ["once", "sixty", "two", "eight"], right: 3}
    - {q: "What was Esme sent to look for?", options: ["a whistle", "a photograph", "a suitcase", "a jigsaw"], right: 3}
    - {q: "What was not in the wooden box?", options: ["skates", "a whistle", "a silver cup", "a photograph"], right: 2}
- text: >-
    Ravi and Tess set up a lemonade stand outside Ravi's house. Tess painted the sign while Ravi squeezed the lemons.
    Their first customer was the postman. He took one sip, and his eyes began to water. He said politely that it was
    very unusual. Tess tasted it and spat it into the flower bed. Ravi had picked up the wrong jar and put in salt
    instead of sugar. They poured the whole jug away and started again. This time they both read the label. The new
    lemonade was delicious. They sold one cup to a jogger, one to a painter and two to a woman with a pram. When the
    postman came back up the street, they gave him a cup for nothing. At the end of the day they spent their money on a
    ball for Tess's puppy.
  questions:
    - {q: "What did they buy with their money?", options: ["a ball", "more lemons", "a puppy", "a jug"], right: 0}
    - {q: "How many cups of the new lemonade did they sell?", options: ["three", "two", "six", "four"], right: 3}
    - {q: "Who painted the sign?", options: ["the postman", "Tess", "the painter", "Ravi"], right: 1}
    - {q: "Why did the first lemonade taste bad?", options: ["It had too much sugar.", "The lemons were old.", "It had salt in it.", "It had paint in it."], right: 2}
- text: >-
    A mouse called Thimble lived under the floor of a bakery. Every night, when the baker had gone home, she came out to
    gather crumbs. She liked the crumbs from the cherry buns best. One evening she found a gold ring lying in the flour
    under the table. She rolled it home and used it as a frame for her mirror. The next day the baker did not sing as he
    worked. He burned the bread and forgot to ice the cakes. Thimble heard him tell the milkman that he had lost his
    wedding ring. She felt very sorry. That night she pushed the ring up onto the counter and left it on the scales. The
    baker found it at dawn and noticed the little paw marks. Ever since, he has left a whole bun beside the oven each
    night.
  questions:
    - {q: "Who forgot to ice the cakes?", options: ["the baker", "the baker's wife", "the milkman", "Thimble"], right: 0}
    - {q: "Why did the baker stop singing?", options: ["The milkman was late.", "He had lost his ring.", "He had run out of flour.", "He had seen a mouse."], right: 1}
    - {q: "Where did Thimble leave the ring for the baker?", options: ["on the scales", "under the table", "by her mirror", "beside the oven"], right: 0}
    - {q: "Which crumbs did Thimble like best?", options: ["biscuit crumbs", "cherry bun crumbs", "bread crumbs", "cake crumbs"], right: 1}
- text: >-
    On his first day at the new school, Idris did not know anybody. He hung his coat on the wrong peg and got lost on
    the way to the hall. At break he sat on a wall and drew rockets in his notebook. A girl named Wren stopped to look.
    She said that his rockets needed bigger windows, and she lent him her silver pen. Then she called over her friend
    Caleb, who knew the names of all the planets. The three of them spent the rest of break designing a space station.
    At lunch they saved Idris a seat. He swapped his banana for Caleb's yoghurt. When his father came to collect him,
    Idris was not ready to leave. He still had the pen in his pocket, but Wren said he could keep it until Friday.
  questions:
    - {q: "Who lent Idris a pen?", options: ["Wren", "Caleb", "his father", "his teacher"], right: 0}
    - {q: "What happened first?", options: ["Wren called Caleb over.", "Idris swapped his banana.", "Idris sat on a wall.", "Idris used the wrong peg."], right: 3}
    - {q: "What did Idris draw in his notebook at first?", options: ["planets", "rockets", "bananas", "coats"], right: 1}
    - {q: "Who knew the names of all the planets?", options: ["Caleb", "Idris", "Wren", "Idris's father"], right: 0}
- text: >-
    Welcome to Otter Creek Animal Park. Please read this before you go in. The penguins are fed at eleven, the otters at
    one and the wolves at three. You may feed the deer yourself, but only with the pellets sold at the gate. Bread gives
    them stomach ache. The reptile house is closed today because our oldest snake is laying her eggs. She needs peace
    and quiet. Please hold on to your hats near the monkeys, who have already stolen four this week. Balloons and
    scooters must be left at the entrance. Picnic tables can be found beside the lake. If you lose your family, go to
    the clock tower and wait for a keeper. All our keepers wear orange jackets. The little train makes its last trip at
    half past four, and the park closes at five.
  questions:
    - {q: "Who needs peace and quiet?", options: ["the oldest snake", "the wolves", "the deer", "the keeper"], right: 0}
    - {q: "When are the otters fed?", options: ["at three", "at five", "at one", "at eleven"], right: 2}
    - {q: "What do the keepers wear?", options: ["blue boots", "orange jackets", "green hats", "yellow scarves"], right: 1}
    - {q: "Why should visitors not give bread to the deer?", options: ["The monkeys steal it.", "It gives them stomach ache.", "They need peace and quiet.", "It is for the penguins."], right: 1}
- text: >-
    Nell went fishing with her uncle Bram. They left the house before sunrise and walked to the old stone bridge. Bram
    had a new rod and a box of shiny hooks. Nell had only a stick, some string and a crust of bread. Bram told her not
    to be sad if she caught nothing. First he caught a clump of weed. Then he caught an old boot. Then he caught his own
    hat and flicked it into the river. Nell said nothing, because she was watching her string. It twitched twice and
    went tight. She pulled out a spotted trout as long as her arm. They looked at it for a moment, and then she let it
    go, because it was too beautiful to eat. On the way home they stopped at the market and bought mushrooms for supper.
  questions:
    - {q: "What did Bram catch just after the weed?", options: ["his hat", "a boot", "a trout", "a stick"], right: 1}
    - {q: "What did they buy for supper?", options: ["mushrooms", "trout", "bread", "eggs"], right: 0}
    - {q: "What did Bram not catch?", options: ["a boot", "a trout", "a hat", "some weed"], right: 1}
    - {q: "Who had a new rod?", options: ["Nell", "Bram", "Nell's father", "a man at the market"], right: 1}
- text: >-
    The lights went out just as Sunil was starting his homework. A storm had blown a tree onto the wires at the end of
    the road. His mother found some candles in the drawer, and his sister Asha fetched the blankets. The cooker would
    not work, so they had jam sandwiches for dinner. Then Sunil remembered their neighbour Dot, who lived alone. He and
    his mother went to knock on her door. She was sitting in the dark with her parrot, and she was very glad to come
    over. She taught the children to make shadow animals on the wall. Asha made a rabbit, and Sunil made a crocodile.
    The lights came back on at nine o'clock. Everyone groaned. Asha got up and switched them off again, and they carried
    on until bedtime.
  questions:
    - {q: "Why did the lights go out at the start?", options: ["A tree fell on the wires.", "The cooker broke.", "The parrot bit a wire.", "Asha switched them off."], right: 0}
    - {q: "Who taught the children to make shadow animals?", options: ["their mother", "Sunil", "Dot", "Asha"], right: 2}
    - {q: "What did they have for dinner?", options: ["jam sandwiches", "rabbit", "toast", "soup"], right: 0}
    - {q: "Which shadow animal did Sunil make?", options: ["a parrot", "a dog", "a crocodile", "a rabbit"], right: 2}
- text: >-
    Pebble was a young seal who was afraid of deep water. While the other pups dived for fish, he stayed in a rock pool
    and played with the seaweed. His mother coaxed him and his sister teased him, but he would not go. His only friend
    was a gull named Skip. She brought him news from the harbour every morning. One day Skip did not come. Pebble
    climbed onto a high rock and saw her far out on the waves. Her foot was tangled in a piece of fishing line. Without
    stopping to think, he slid into the sea and swam to her. He bit through the line with his sharp teeth. Only then did
    he look down and see how deep it was. It was green and quiet and full of silver fish. He stayed out until sunset.
  questions:
    - {q: "Who brought Pebble news every morning?", options: ["Skip", "his sister", "the other pups", "his mother"], right: 0}
    - {q: "What was Pebble afraid of?", options: ["gulls", "deep water", "seaweed", "high rocks"], right: 1}
    - {q: "Who teased Pebble?", options: ["his mother", "his sister", "Skip", "a fisherman"], right: 1}
    - {q: "Why did Skip not come one day?", options: ["She was diving for fish.", "Her foot was tangled in a line.", "She was at the harbour.", "She was afraid of the seals."], right: 1}
- text: >-
    The garden club needs your help this Sunday. We will meet at ten beside the tool shed. Our first job is to clear the
    weeds from the onion bed. After that we will plant potatoes, and if there is time we will paint the bench. We have
    plenty of spades and watering cans, but please bring your own gloves. Children are welcome if they come with an
    adult. Please keep away from the pile of leaves behind the greenhouse. A hedgehog is sleeping there, and we do not
    want to wake it before spring. At one o'clock we will stop for lunch. Marta is making a big pot of soup with our own
    leeks. She asks everyone to bring a mug. Leon is bringing the bread. Every helper can take home a packet of
    sunflower seeds.
  questions:
    - {q: "What will the club do right after clearing the weeds?", options: ["make soup", "pick onions", "paint the bench", "plant potatoes"], right: 3}
    - {q: "Who is bringing the bread?", options: ["Marta", "every helper", "Leon", "the children"], right: 2}
    - {q: "Where will the club meet?", options: ["at Marta's house", "on the bench", "beside the tool shed", "behind the greenhouse"], right: 2}
    - {q: "Why should people keep away from the leaves?", options: ["The paint is wet.", "They are full of weeds.", "A hedgehog is sleeping there.", "Potatoes are planted there."], right: 2}
- text: >-
    Omar's little sister Lila would not go anywhere without her toy elephant. His name was Trumpet, and he had one ear.
    On Thursday the family went to the bank, then to the shoe shop and finally to the supermarket. When they got home,
    Trumpet was not in the pushchair. Lila howled. Their mother telephoned the supermarket, but nobody there had seen
    him. Omar shut his eyes and thought hard. He remembered that Lila had been putting the elephant to bed in a box
    while he tried on his trainers. He and his mother ran all the way back. The shop was just closing. The assistant
    opened eleven boxes before she found Trumpet, tucked up in tissue paper. Lila was so pleased that she gave Omar half
    of her pear. That night their father sewed a name label onto Trumpet's foot.
  questions:
    - {q: "What did Lila give Omar?", options: ["a label", "her elephant", "half of her pear", "a box"], right: 2}
    - {q: "How many places did the family visit before going home?", options: ["eleven", "two", "four", "three"], right: 3}
    - {q: "What kind of toy was Trumpet?", options: ["a horse", "a rabbit", "a bear", "an elephant"], right: 3}
    - {q: "Where had Trumpet been left?", options: ["at the shoe shop", "in the pushchair", "at the bank", "at the supermarket"], right: 0}
- text: >-
    It was sports day, and Freya had entered the egg and spoon race. She had practised all week in the garden with a
    potato. There were four runners. When the whistle blew, Dev shot into the lead, but he went too fast and dropped his
    egg. Then Polly was in front, until she turned to wave at her grandmother and tripped. Freya walked steadily and
    never took her eyes off the spoon. She was almost at the line when she heard Polly crying. She stopped, went back
    and helped her up. While she was doing that, Marcus went past them both and won. He got a gold sticker. Freya and
    Polly finished together, arm in arm. At the end of the afternoon, the head teacher called Freya to the front and
    gave her a book about horses for being kind.
  questions:
    - {q: "Who got a gold sticker?", options: ["Freya", "Marcus", "Dev", "Polly"], right: 1}
    - {q: "What did Freya practise with?", options: ["a book", "a ball", "an egg", "a potato"], right: 3}
    - {q: "Who won the race?", options: ["Marcus", "Dev", "Polly", "Freya"], right: 0}
    - {q: "Why did Freya go back?", options: ["to fetch a book", "to pick up her egg", "to help Polly", "to wave at her grandmother"], right: 2}
- text: >-
    A hen called Pepper found a large, pale egg lying beside the stream. Nobody seemed to own it, so she rolled it into
    her nest. The pig said it was a stone. The sheep said it was a turnip. Pepper took no notice and sat on it for
    thirty days. At last it cracked, and out came a grey chick with big flat feet. She named him Boots. She tried to
    teach him to scratch for worms, but he was no good at it. One morning he ran to the stream and jumped straight in.
    Pepper flapped up and down the bank, sure that he would drown. But he floated like a cork. The old horse, who had
    travelled a great deal, explained that Boots was a goose. Now Boots swims every day, and Pepper rides on his back.
  questions:
    - {q: "Why did Pepper flap up and down the bank?", options: ["She thought Boots would drown.", "She wanted to ride the horse.", "She was looking for worms.", "The pig had taken her egg."], right: 0}
    - {q: "How long did Pepper sit on the egg?", options: ["one morning", "thirteen days", "three days", "thirty days"], right: 3}
    - {q: "What did the sheep think the egg was?", options: ["a stone", "a turnip", "a cork", "a worm"], right: 1}
    - {q: "Who jumped into the stream?", options: ["Boots", "Pepper", "the horse", "the pig"], right: 0}
- text: >-
    Attention, passengers on the number twelve bus. From Monday the bridge on Mill Lane will be shut for painting. The
    work should take two weeks. During that time the bus will go round by the hospital, and the journey will be about
    ten minutes longer. It will still stop at the station, the market and the college. It will not stop at the museum.
    If you want to go there, get off at the market and follow the blue signs across the park. Fares will stay the same.
    The first bus of the morning will leave early, at a quarter past six, so that people can still catch the seven
    o'clock train. Our driver Moira is retiring on the last day of the work. She has driven this route for twenty years.
    A card for her is waiting to be signed at the ticket office.
  questions:
    - {q: "Where will the bus not stop?", options: ["the college", "the market", "the station", "the museum"], right: 3}
    - {q: "How long should the work take?", options: ["two weeks", "twenty years", "ten minutes", "twelve days"], right: 0}
    - {q: "Who has driven the route for twenty years?", options: ["the ticket seller", "a painter", "a train driver", "Moira"], right: 3}
    - {q: "Where can people sign the card?", options: ["at the ticket office", "at the hospital", "at the museum", "at the college"], right: 0}
- text: >-
    Jonah wanted a dog, but his flat was too small. He wanted a cat, but cats made his mother sneeze. On his birthday
    his aunt Celia arrived carrying something heavy under a towel. It was a glass tank with three fish in it. Jonah
    tried not to look disappointed. He named the orange one Flame, the black one Ink and the striped one Pyjamas. For a
    few days he hardly looked at them. Then he caught chickenpox and had to stay at home. With nothing else to do, he
    watched the tank. He discovered that Ink slept inside the toy castle and that Flame spat pebbles at the glass.
    Pyjamas followed his finger wherever it went. By the time he was well, he had taught her to swim through a hoop. He
    told his class that fish were better than dogs.
  questions:
    - {q: "Why couldn't Jonah have a cat?", options: ["His aunt did not like cats.", "It would eat the fish.", "He had chickenpox.", "Cats made his mother sneeze."], right: 3}
    - {q: "Who gave Jonah the fish?", options: ["his doctor", "his class", "his aunt", "his mother"], right: 2}
    - {q: "Which fish learned to swim through a hoop?", options: ["Pyjamas", "all three", "Flame", "Ink"], right: 0}
    - {q: "Which fish was black?", options: ["Ink", "Pyjamas", "Flame", "Celia"], right: 0}
- text: >-
    Sana and her grandfather decided to make a house for the birds. They took some planks from a broken bookcase. He
    sawed the wood, and she hammered in the nails. She hit her thumb only once. They made the doorway very small so that
    the magpies could not get in. Sana wanted to paint the house pink, but her grandfather said that birds prefer dull
    colours. They agreed on brown. They hung it on the pear tree, well away from the fence where the cat liked to sit.
    For a month nothing came except a spider. Then one morning in April, Sana saw a wren fly in with a feather in its
    beak. Soon she could hear cheeping. In June she watched six babies flutter out, one after another, and she wrote the
    date in her diary.
  questions:
    - {q: "Where did the planks come from?", options: ["a broken bookcase", "a doorway", "the pear tree", "the fence"], right: 0}
    - {q: "Who sawed the wood?", options: ["Sana's father", "a neighbour", "Sana's grandfather", "Sana"], right: 2}
    - {q: "What colour did they choose for the house?", options: ["green", "pink", "brown", "white"], right: 2}
    - {q: "How many baby birds came out?", options: ["one", "four", "six", "two"], right: 2}
- text: >-
    Emil found a purse on the path outside the post office. It was made of red leather. Inside were some coins, a key
    and a ticket for a dancing class, but there was no name. His friend Cora said they should buy sweets. Emil shook his
    head. He asked in the post office first, but no one had lost a purse. Next he tried the chemist. Then he looked at
    the ticket again and saw that the class was starting in the town hall at that very moment. The children ran there
    and peeped round the door. Everybody was dancing except one old lady, who was hunting through her basket. Her name
    was Vera, and without the key she could not have got into her house. She thanked them both and insisted on teaching
    them the waltz.
  questions:
    - {q: "Who was not dancing in the class?", options: ["the teacher", "Vera", "the postman", "the chemist"], right: 1}
    - {q: "Who wanted to buy sweets?", options: ["the chemist", "Vera", "Emil", "Cora"], right: 3}
    - {q: "Where did Emil find the purse?", options: ["in the town hall", "outside the post office", "in a basket", "at the chemist"], right: 1}
    - {q: "What was not in the purse?", options: ["a name", "a ticket", "some coins", "a key"], right: 0}
