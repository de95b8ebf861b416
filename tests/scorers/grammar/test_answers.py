import pytest

from rejoinder.scorers.grammar.answers import answered


@pytest.mark.parametrize(
    ("question", "answer", "declarative"),
    [
        ("Who was having a birthday?", "Jessie", "Jessie was having a birthday."),
        ("Who was found in the leaves?", "The cat.", "The cat was found in the leaves."),
        ("Who did Tom call on the phone?", "His aunt", "Tom called his aunt on the phone."),
        ("Where did Tom go after lunch?", "the park", "Tom went to the park after lunch."),
        ("Where were the keys?", "On the table", "The keys were on the table."),
        ("When does the shop close?", "Sunday", "The shop closes on Sunday."),
        ("Why was Tom sad?", "Because it rained.", "Tom was sad because it rained."),
        ("Why did Tom leave?", "He was tired", "Tom left because he was tired."),
        ("How many cats does Tom have?", "7", "Tom has 7 cats."),
        ("How many people got pies?", "six", "Six people got pies."),
        ("How long is the warranty?", "two years", "The warranty is two years."),
        ("What is the name of my dog?", "Spot", "The name of my dog is Spot."),
        ("What was the shop known for?", "kettles", "The shop was known for kettles."),
        ("What was Tom doing when it rained?", "Reading a book", "Tom was reading a book when it rained."),
        ("What did Tom do after lunch?", "Washed his hair", "Tom washed his hair after lunch."),
        ("What didn't Tom eat?", "peas", "Tom did not eat peas."),
        ("After lunch, what did Tom want to buy?", "a kite", "After lunch, Tom wanted to buy a kite."),
        ("What did Tom do?", "He went home.", "What did Tom do? He went home."),
        ("Did Tom win?", "Yes", "Did Tom win? Yes"),
    ],
)
def test_answered(question, answer, declarative):
    assert answered(question, answer) == declarative
