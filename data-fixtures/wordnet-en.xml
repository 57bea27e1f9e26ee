<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="fixture-en" label="lexwalk fixture wordnet (English)" language="en" email="" license="MIT OR Apache-2.0" version="1.0">
<LexicalEntry id="fixture-en-ache-n"><Lemma writtenForm="ache" partOfSpeech="n"/>
  <Sense id="fixture-en-ache-90000252-n" synset="fixture-en-90000252-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-acid-a"><Lemma writtenForm="acid" partOfSpeech="a"/>
  <Sense id="fixture-en-acid-90000145-a" synset="fixture-en-90000145-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-age-n"><Lemma writtenForm="age" partOfSpeech="n"/>
  <Sense id="fixture-en-age-90000011-n" synset="fixture-en-90000011-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-air-n"><Lemma writtenForm="air" partOfSpeech="n"/>
  <Sense id="fixture-en-air-90000316-n" synset="fixture-en-90000316-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-airplane-n"><Lemma writtenForm="airplane" partOfSpeech="n"/>
  <Sense id="fixture-en-airplane-90000362-n" synset="fixture-en-90000362-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-airport-n"><Lemma writtenForm="airport" partOfSpeech="n"/>
  <Sense id="fixture-en-airport-90000371-n" synset="fixture-en-90000371-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-anger-n"><Lemma writtenForm="anger" partOfSpeech="n"/>
  <Sense id="fixture-en-anger-90000267-n" synset="fixture-en-90000267-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-animal-n"><Lemma writtenForm="animal" partOfSpeech="n"/>
  <Sense id="fixture-en-animal-90000027-n" synset="fixture-en-90000027-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ant-n"><Lemma writtenForm="ant" partOfSpeech="n"/>
  <Sense id="fixture-en-ant-90000064-n" synset="fixture-en-90000064-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-apartment-n"><Lemma writtenForm="apartment" partOfSpeech="n"/>
  <Sense id="fixture-en-apartment-90000175-n" synset="fixture-en-90000175-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-apple-n"><Lemma writtenForm="apple" partOfSpeech="n"/>
  <Sense id="fixture-en-apple-90000111-n" synset="fixture-en-90000111-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-arm-n"><Lemma writtenForm="arm" partOfSpeech="n"/>
  <Sense id="fixture-en-arm-90000238-n" synset="fixture-en-90000238-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-author-n"><Lemma writtenForm="author" partOfSpeech="n"/>
  <Sense id="fixture-en-author-90000433-n" synset="fixture-en-90000433-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-automobile-n"><Lemma writtenForm="automobile" partOfSpeech="n"/>
  <Sense id="fixture-en-automobile-90000357-n" synset="fixture-en-90000357-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-autumn-n"><Lemma writtenForm="autumn" partOfSpeech="n"/>
  <Sense id="fixture-en-autumn-90000354-n" synset="fixture-en-90000354-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-baby-n"><Lemma writtenForm="baby" partOfSpeech="n"/>
  <Sense id="fixture-en-baby-90000211-n" synset="fixture-en-90000211-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bake-v"><Lemma writtenForm="bake" partOfSpeech="v"/>
  <Sense id="fixture-en-bake-90000141-v" synset="fixture-en-90000141-v"><SenseRelation relType="derivation" target="fixture-en-baker-90000394-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-baker-n"><Lemma writtenForm="baker" partOfSpeech="n"/>
  <Sense id="fixture-en-baker-90000394-n" synset="fixture-en-90000394-n"><SenseRelation relType="derivation" target="fixture-en-bake-90000141-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bank-n"><Lemma writtenForm="bank" partOfSpeech="n"/>
  <Sense id="fixture-en-bank-90000404-n" synset="fixture-en-90000404-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-bank-90000405-n" synset="fixture-en-90000405-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bark-v"><Lemma writtenForm="bark" partOfSpeech="v"/>
  <Sense id="fixture-en-bark-90000066-v" synset="fixture-en-90000066-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bathroom-n"><Lemma writtenForm="bathroom" partOfSpeech="n"/>
  <Sense id="fixture-en-bathroom-90000179-n" synset="fixture-en-90000179-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-beach-n"><Lemma writtenForm="beach" partOfSpeech="n"/>
  <Sense id="fixture-en-beach-90000303-n" synset="fixture-en-90000303-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bear-n"><Lemma writtenForm="bear" partOfSpeech="n"/>
  <Sense id="fixture-en-bear-90000037-n" synset="fixture-en-90000037-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-beast-n"><Lemma writtenForm="beast" partOfSpeech="n"/>
  <Sense id="fixture-en-beast-90000027-n" synset="fixture-en-90000027-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bed-n"><Lemma writtenForm="bed" partOfSpeech="n"/>
  <Sense id="fixture-en-bed-90000191-n" synset="fixture-en-90000191-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bedroom-n"><Lemma writtenForm="bedroom" partOfSpeech="n"/>
  <Sense id="fixture-en-bedroom-90000178-n" synset="fixture-en-90000178-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bee-n"><Lemma writtenForm="bee" partOfSpeech="n"/>
  <Sense id="fixture-en-bee-90000063-n" synset="fixture-en-90000063-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-beer-n"><Lemma writtenForm="beer" partOfSpeech="n"/>
  <Sense id="fixture-en-beer-90000128-n" synset="fixture-en-90000128-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bench-n"><Lemma writtenForm="bench" partOfSpeech="n"/>
  <Sense id="fixture-en-bench-90000406-n" synset="fixture-en-90000406-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-beverage-n"><Lemma writtenForm="beverage" partOfSpeech="n"/>
  <Sense id="fixture-en-beverage-90000121-n" synset="fixture-en-90000121-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bicycle-n"><Lemma writtenForm="bicycle" partOfSpeech="n"/>
  <Sense id="fixture-en-bicycle-90000360-n" synset="fixture-en-90000360-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-big-a"><Lemma writtenForm="big" partOfSpeech="a"/><Form writtenForm="bigger"/><Form writtenForm="biggest"/>
  <Sense id="fixture-en-big-90000019-a" synset="fixture-en-90000019-a"><SenseRelation relType="antonym" target="fixture-en-small-90000021-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bike-n"><Lemma writtenForm="bike" partOfSpeech="n"/>
  <Sense id="fixture-en-bike-90000360-n" synset="fixture-en-90000360-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bird-n"><Lemma writtenForm="bird" partOfSpeech="n"/>
  <Sense id="fixture-en-bird-90000048-n" synset="fixture-en-90000048-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-birth-n"><Lemma writtenForm="birth" partOfSpeech="n"/>
  <Sense id="fixture-en-birth-90000014-n" synset="fixture-en-90000014-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bitter-a"><Lemma writtenForm="bitter" partOfSpeech="a"/>
  <Sense id="fixture-en-bitter-90000146-a" synset="fixture-en-90000146-a"><SenseRelation relType="antonym" target="fixture-en-sweet-90000144-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-black-a"><Lemma writtenForm="black" partOfSpeech="a"/>
  <Sense id="fixture-en-black-90000296-a" synset="fixture-en-90000296-a"><SenseRelation relType="antonym" target="fixture-en-white-90000295-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-blood-n"><Lemma writtenForm="blood" partOfSpeech="n"/>
  <Sense id="fixture-en-blood-90000246-n" synset="fixture-en-90000246-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-blossom-n"><Lemma writtenForm="blossom" partOfSpeech="n"/>
  <Sense id="fixture-en-blossom-90000080-n" synset="fixture-en-90000080-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-blue-a"><Lemma writtenForm="blue" partOfSpeech="a"/>
  <Sense id="fixture-en-blue-90000294-a" synset="fixture-en-90000294-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-boat-n"><Lemma writtenForm="boat" partOfSpeech="n"/>
  <Sense id="fixture-en-boat-90000363-n" synset="fixture-en-90000363-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-body-n"><Lemma writtenForm="body" partOfSpeech="n"/>
  <Sense id="fixture-en-body-90000228-n" synset="fixture-en-90000228-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-body_of_water-n"><Lemma writtenForm="body of water" partOfSpeech="n"/>
  <Sense id="fixture-en-body_of_water-90000305-n" synset="fixture-en-90000305-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-boil-v"><Lemma writtenForm="boil" partOfSpeech="v"/>
  <Sense id="fixture-en-boil-90000143-v" synset="fixture-en-90000143-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-book-n"><Lemma writtenForm="book" partOfSpeech="n"/>
  <Sense id="fixture-en-book-90000422-n" synset="fixture-en-90000422-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-boot-n"><Lemma writtenForm="boot" partOfSpeech="n"/>
  <Sense id="fixture-en-boot-90000285-n" synset="fixture-en-90000285-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bottle-n"><Lemma writtenForm="bottle" partOfSpeech="n"/>
  <Sense id="fixture-en-bottle-90000154-n" synset="fixture-en-90000154-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bough-n"><Lemma writtenForm="bough" partOfSpeech="n"/>
  <Sense id="fixture-en-bough-90000076-n" synset="fixture-en-90000076-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-boy-n"><Lemma writtenForm="boy" partOfSpeech="n"/>
  <Sense id="fixture-en-boy-90000209-n" synset="fixture-en-90000209-n"><SenseRelation relType="antonym" target="fixture-en-girl-90000210-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-branch-n"><Lemma writtenForm="branch" partOfSpeech="n"/>
  <Sense id="fixture-en-branch-90000076-n" synset="fixture-en-90000076-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bread-n"><Lemma writtenForm="bread" partOfSpeech="n"/>
  <Sense id="fixture-en-bread-90000091-n" synset="fixture-en-90000091-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-breakfast-n"><Lemma writtenForm="breakfast" partOfSpeech="n"/>
  <Sense id="fixture-en-breakfast-90000130-n" synset="fixture-en-90000130-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-breathe-v"><Lemma writtenForm="breathe" partOfSpeech="v"/>
  <Sense id="fixture-en-breathe-90000260-v" synset="fixture-en-90000260-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bridge-n"><Lemma writtenForm="bridge" partOfSpeech="n"/>
  <Sense id="fixture-en-bridge-90000369-n" synset="fixture-en-90000369-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bright-a"><Lemma writtenForm="bright" partOfSpeech="a"/>
  <Sense id="fixture-en-bright-90000339-a" synset="fixture-en-90000339-a"><SenseRelation relType="antonym" target="fixture-en-dark-90000338-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-brook-n"><Lemma writtenForm="brook" partOfSpeech="n"/>
  <Sense id="fixture-en-brook-90000309-n" synset="fixture-en-90000309-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-brother-n"><Lemma writtenForm="brother" partOfSpeech="n"/>
  <Sense id="fixture-en-brother-90000219-n" synset="fixture-en-90000219-n"><SenseRelation relType="antonym" target="fixture-en-sister-90000220-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bug-n"><Lemma writtenForm="bug" partOfSpeech="n"/>
  <Sense id="fixture-en-bug-90000062-n" synset="fixture-en-90000062-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-build-v"><Lemma writtenForm="build" partOfSpeech="v"/><Form writtenForm="built"/>
  <Sense id="fixture-en-build-90000195-v" synset="fixture-en-90000195-v"><SenseRelation relType="derivation" target="fixture-en-building-90000173-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-building-n"><Lemma writtenForm="building" partOfSpeech="n"/>
  <Sense id="fixture-en-building-90000173-n" synset="fixture-en-90000173-n"><SenseRelation relType="derivation" target="fixture-en-build-90000195-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-burn-v"><Lemma writtenForm="burn" partOfSpeech="v"/>
  <Sense id="fixture-en-burn-90000330-v" synset="fixture-en-90000330-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-bus-n"><Lemma writtenForm="bus" partOfSpeech="n"/>
  <Sense id="fixture-en-bus-90000358-n" synset="fixture-en-90000358-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-butter-n"><Lemma writtenForm="butter" partOfSpeech="n"/>
  <Sense id="fixture-en-butter-90000097-n" synset="fixture-en-90000097-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-butterfly-n"><Lemma writtenForm="butterfly" partOfSpeech="n"/>
  <Sense id="fixture-en-butterfly-90000065-n" synset="fixture-en-90000065-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-buy-v"><Lemma writtenForm="buy" partOfSpeech="v"/><Form writtenForm="bought"/>
  <Sense id="fixture-en-buy-90000411-v" synset="fixture-en-90000411-v"><SenseRelation relType="antonym" target="fixture-en-sell-90000412-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cake-n"><Lemma writtenForm="cake" partOfSpeech="n"/>
  <Sense id="fixture-en-cake-90000092-n" synset="fixture-en-90000092-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-car-n"><Lemma writtenForm="car" partOfSpeech="n"/>
  <Sense id="fixture-en-car-90000357-n" synset="fixture-en-90000357-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-carpenter-n"><Lemma writtenForm="carpenter" partOfSpeech="n"/>
  <Sense id="fixture-en-carpenter-90000396-n" synset="fixture-en-90000396-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-carrot-n"><Lemma writtenForm="carrot" partOfSpeech="n"/>
  <Sense id="fixture-en-carrot-90000118-n" synset="fixture-en-90000118-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cash-n"><Lemma writtenForm="cash" partOfSpeech="n"/>
  <Sense id="fixture-en-cash-90000400-n" synset="fixture-en-90000400-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cat-n"><Lemma writtenForm="cat" partOfSpeech="n"/>
  <Sense id="fixture-en-cat-90000032-n" synset="fixture-en-90000032-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-chair-n"><Lemma writtenForm="chair" partOfSpeech="n"/>
  <Sense id="fixture-en-chair-90000189-n" synset="fixture-en-90000189-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cheap-a"><Lemma writtenForm="cheap" partOfSpeech="a"/>
  <Sense id="fixture-en-cheap-90000416-a" synset="fixture-en-90000416-a"><SenseRelation relType="antonym" target="fixture-en-expensive-90000417-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cheese-n"><Lemma writtenForm="cheese" partOfSpeech="n"/>
  <Sense id="fixture-en-cheese-90000096-n" synset="fixture-en-90000096-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-chef-n"><Lemma writtenForm="chef" partOfSpeech="n"/>
  <Sense id="fixture-en-chef-90000395-n" synset="fixture-en-90000395-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-chew-v"><Lemma writtenForm="chew" partOfSpeech="v"/>
  <Sense id="fixture-en-chew-90000138-v" synset="fixture-en-90000138-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-chicken-n"><Lemma writtenForm="chicken" partOfSpeech="n"/>
  <Sense id="fixture-en-chicken-90000101-n" synset="fixture-en-90000101-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-chicken-90000049-n" synset="fixture-en-90000049-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-child-n"><Lemma writtenForm="child" partOfSpeech="n"/><Form writtenForm="children"/>
  <Sense id="fixture-en-child-90000208-n" synset="fixture-en-90000208-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-chilly-a"><Lemma writtenForm="chilly" partOfSpeech="a"/>
  <Sense id="fixture-en-chilly-90000335-a" synset="fixture-en-90000335-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-city-n"><Lemma writtenForm="city" partOfSpeech="n"/>
  <Sense id="fixture-en-city-90000373-n" synset="fixture-en-90000373-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-class-n"><Lemma writtenForm="class" partOfSpeech="n"/>
  <Sense id="fixture-en-class-90000421-n" synset="fixture-en-90000421-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-clean-a"><Lemma writtenForm="clean" partOfSpeech="a"/>
  <Sense id="fixture-en-clean-90000203-a" synset="fixture-en-90000203-a"><SenseRelation relType="antonym" target="fixture-en-dirty-90000204-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-clock-n"><Lemma writtenForm="clock" partOfSpeech="n"/>
  <Sense id="fixture-en-clock-90000341-n" synset="fixture-en-90000341-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-close-v"><Lemma writtenForm="close" partOfSpeech="v"/>
  <Sense id="fixture-en-close-90000197-v" synset="fixture-en-90000197-v"><SenseRelation relType="antonym" target="fixture-en-open-90000196-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cloth-n"><Lemma writtenForm="cloth" partOfSpeech="n"/>
  <Sense id="fixture-en-cloth-90000276-n" synset="fixture-en-90000276-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-clothes-n"><Lemma writtenForm="clothes" partOfSpeech="n"/>
  <Sense id="fixture-en-clothes-90000275-n" synset="fixture-en-90000275-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-clothing-n"><Lemma writtenForm="clothing" partOfSpeech="n"/>
  <Sense id="fixture-en-clothing-90000275-n" synset="fixture-en-90000275-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cloud-n"><Lemma writtenForm="cloud" partOfSpeech="n"/>
  <Sense id="fixture-en-cloud-90000319-n" synset="fixture-en-90000319-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-coat-n"><Lemma writtenForm="coat" partOfSpeech="n"/>
  <Sense id="fixture-en-coat-90000282-n" synset="fixture-en-90000282-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-coffee-n"><Lemma writtenForm="coffee" partOfSpeech="n"/>
  <Sense id="fixture-en-coffee-90000124-n" synset="fixture-en-90000124-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-coin-n"><Lemma writtenForm="coin" partOfSpeech="n"/>
  <Sense id="fixture-en-coin-90000401-n" synset="fixture-en-90000401-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cold-a"><Lemma writtenForm="cold" partOfSpeech="a"/>
  <Sense id="fixture-en-cold-90000334-a" synset="fixture-en-90000334-a"><SenseRelation relType="antonym" target="fixture-en-hot-90000332-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-color-n"><Lemma writtenForm="color" partOfSpeech="n"/>
  <Sense id="fixture-en-color-90000289-n" synset="fixture-en-90000289-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-colour-n"><Lemma writtenForm="colour" partOfSpeech="n"/>
  <Sense id="fixture-en-colour-90000289-n" synset="fixture-en-90000289-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-construct-v"><Lemma writtenForm="construct" partOfSpeech="v"/>
  <Sense id="fixture-en-construct-90000195-v" synset="fixture-en-90000195-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-container-n"><Lemma writtenForm="container" partOfSpeech="n"/>
  <Sense id="fixture-en-container-90000148-n" synset="fixture-en-90000148-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cook-n"><Lemma writtenForm="cook" partOfSpeech="n"/>
  <Sense id="fixture-en-cook-90000395-n" synset="fixture-en-90000395-n"><SenseRelation relType="derivation" target="fixture-en-cook-90000140-v"/><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cook-v"><Lemma writtenForm="cook" partOfSpeech="v"/>
  <Sense id="fixture-en-cook-90000140-v" synset="fixture-en-90000140-v"><SenseRelation relType="derivation" target="fixture-en-cook-90000395-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cool-a"><Lemma writtenForm="cool" partOfSpeech="a"/>
  <Sense id="fixture-en-cool-90000335-a" synset="fixture-en-90000335-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cost-n"><Lemma writtenForm="cost" partOfSpeech="n"/>
  <Sense id="fixture-en-cost-90000403-n" synset="fixture-en-90000403-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-costly-a"><Lemma writtenForm="costly" partOfSpeech="a"/>
  <Sense id="fixture-en-costly-90000417-a" synset="fixture-en-90000417-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cotton-n"><Lemma writtenForm="cotton" partOfSpeech="n"/>
  <Sense id="fixture-en-cotton-90000278-n" synset="fixture-en-90000278-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-couch-n"><Lemma writtenForm="couch" partOfSpeech="n"/>
  <Sense id="fixture-en-couch-90000190-n" synset="fixture-en-90000190-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cow-n"><Lemma writtenForm="cow" partOfSpeech="n"/>
  <Sense id="fixture-en-cow-90000043-n" synset="fixture-en-90000043-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-create-v"><Lemma writtenForm="create" partOfSpeech="v"/>
  <Sense id="fixture-en-create-90000018-v" synset="fixture-en-90000018-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cry-v"><Lemma writtenForm="cry" partOfSpeech="v"/>
  <Sense id="fixture-en-cry-90000272-v" synset="fixture-en-90000272-v"><SenseRelation relType="antonym" target="fixture-en-laugh-90000271-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cup-n"><Lemma writtenForm="cup" partOfSpeech="n"/>
  <Sense id="fixture-en-cup-90000152-n" synset="fixture-en-90000152-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cure-v"><Lemma writtenForm="cure" partOfSpeech="v"/>
  <Sense id="fixture-en-cure-90000255-v" synset="fixture-en-90000255-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-cut-v"><Lemma writtenForm="cut" partOfSpeech="v"/>
  <Sense id="fixture-en-cut-90000164-v" synset="fixture-en-90000164-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dad-n"><Lemma writtenForm="dad" partOfSpeech="n"/>
  <Sense id="fixture-en-dad-90000215-n" synset="fixture-en-90000215-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-daisy-n"><Lemma writtenForm="daisy" partOfSpeech="n"/>
  <Sense id="fixture-en-daisy-90000082-n" synset="fixture-en-90000082-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dance-v"><Lemma writtenForm="dance" partOfSpeech="v"/>
  <Sense id="fixture-en-dance-90000450-v" synset="fixture-en-90000450-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dark-a"><Lemma writtenForm="dark" partOfSpeech="a"/>
  <Sense id="fixture-en-dark-90000338-a" synset="fixture-en-90000338-a"><SenseRelation relType="antonym" target="fixture-en-bright-90000339-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-daughter-n"><Lemma writtenForm="daughter" partOfSpeech="n"/>
  <Sense id="fixture-en-daughter-90000218-n" synset="fixture-en-90000218-n"><SenseRelation relType="antonym" target="fixture-en-son-90000217-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-day-n"><Lemma writtenForm="day" partOfSpeech="n"/>
  <Sense id="fixture-en-day-90000344-n" synset="fixture-en-90000344-n"><SenseRelation relType="antonym" target="fixture-en-night-90000347-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-death-n"><Lemma writtenForm="death" partOfSpeech="n"/>
  <Sense id="fixture-en-death-90000013-n" synset="fixture-en-90000013-n"><SenseRelation relType="antonym" target="fixture-en-life-90000012-n"/><SenseRelation relType="derivation" target="fixture-en-die-90000016-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dictionary-n"><Lemma writtenForm="dictionary" partOfSpeech="n"/>
  <Sense id="fixture-en-dictionary-90000425-n" synset="fixture-en-90000425-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-die-v"><Lemma writtenForm="die" partOfSpeech="v"/><Form writtenForm="dying"/>
  <Sense id="fixture-en-die-90000016-v" synset="fixture-en-90000016-v"><SenseRelation relType="derivation" target="fixture-en-death-90000013-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dinner-n"><Lemma writtenForm="dinner" partOfSpeech="n"/>
  <Sense id="fixture-en-dinner-90000132-n" synset="fixture-en-90000132-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dirty-a"><Lemma writtenForm="dirty" partOfSpeech="a"/>
  <Sense id="fixture-en-dirty-90000204-a" synset="fixture-en-90000204-a"><SenseRelation relType="antonym" target="fixture-en-clean-90000203-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-disease-n"><Lemma writtenForm="disease" partOfSpeech="n"/>
  <Sense id="fixture-en-disease-90000249-n" synset="fixture-en-90000249-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dish-n"><Lemma writtenForm="dish" partOfSpeech="n"/>
  <Sense id="fixture-en-dish-90000151-n" synset="fixture-en-90000151-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-doctor-n"><Lemma writtenForm="doctor" partOfSpeech="n"/>
  <Sense id="fixture-en-doctor-90000391-n" synset="fixture-en-90000391-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dog-n"><Lemma writtenForm="dog" partOfSpeech="n"/>
  <Sense id="fixture-en-dog-90000030-n" synset="fixture-en-90000030-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-donkey-n"><Lemma writtenForm="donkey" partOfSpeech="n"/>
  <Sense id="fixture-en-donkey-90000042-n" synset="fixture-en-90000042-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-door-n"><Lemma writtenForm="door" partOfSpeech="n"/>
  <Sense id="fixture-en-door-90000181-n" synset="fixture-en-90000181-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dream-v"><Lemma writtenForm="dream" partOfSpeech="v"/>
  <Sense id="fixture-en-dream-90000201-v" synset="fixture-en-90000201-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-drink-n"><Lemma writtenForm="drink" partOfSpeech="n"/>
  <Sense id="fixture-en-drink-90000121-n" synset="fixture-en-90000121-n"><SenseRelation relType="derivation" target="fixture-en-drink-90000137-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-drink-v"><Lemma writtenForm="drink" partOfSpeech="v"/><Form writtenForm="drank"/><Form writtenForm="drunk"/>
  <Sense id="fixture-en-drink-90000137-v" synset="fixture-en-90000137-v"><SenseRelation relType="derivation" target="fixture-en-drink-90000121-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-drive-v"><Lemma writtenForm="drive" partOfSpeech="v"/><Form writtenForm="drove"/><Form writtenForm="driven"/>
  <Sense id="fixture-en-drive-90000385-v" synset="fixture-en-90000385-v"><SenseRelation relType="derivation" target="fixture-en-driver-90000397-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-driver-n"><Lemma writtenForm="driver" partOfSpeech="n"/>
  <Sense id="fixture-en-driver-90000397-n" synset="fixture-en-90000397-n"><SenseRelation relType="derivation" target="fixture-en-drive-90000385-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-drug-n"><Lemma writtenForm="drug" partOfSpeech="n"/>
  <Sense id="fixture-en-drug-90000253-n" synset="fixture-en-90000253-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-drum-n"><Lemma writtenForm="drum" partOfSpeech="n"/>
  <Sense id="fixture-en-drum-90000441-n" synset="fixture-en-90000441-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-dry-a"><Lemma writtenForm="dry" partOfSpeech="a"/>
  <Sense id="fixture-en-dry-90000337-a" synset="fixture-en-90000337-a"><SenseRelation relType="antonym" target="fixture-en-wet-90000336-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-duck-n"><Lemma writtenForm="duck" partOfSpeech="n"/>
  <Sense id="fixture-en-duck-90000050-n" synset="fixture-en-90000050-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-eagle-n"><Lemma writtenForm="eagle" partOfSpeech="n"/>
  <Sense id="fixture-en-eagle-90000051-n" synset="fixture-en-90000051-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ear-n"><Lemma writtenForm="ear" partOfSpeech="n"/>
  <Sense id="fixture-en-ear-90000233-n" synset="fixture-en-90000233-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-earth-n"><Lemma writtenForm="earth" partOfSpeech="n"/>
  <Sense id="fixture-en-earth-90000298-n" synset="fixture-en-90000298-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-eat-v"><Lemma writtenForm="eat" partOfSpeech="v"/><Form writtenForm="ate"/><Form writtenForm="eaten"/>
  <Sense id="fixture-en-eat-90000136-v" synset="fixture-en-90000136-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-egg-n"><Lemma writtenForm="egg" partOfSpeech="n"/>
  <Sense id="fixture-en-egg-90000098-n" synset="fixture-en-90000098-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-elderly-a"><Lemma writtenForm="elderly" partOfSpeech="a"/>
  <Sense id="fixture-en-elderly-90000025-a" synset="fixture-en-90000025-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-emotion-n"><Lemma writtenForm="emotion" partOfSpeech="n"/>
  <Sense id="fixture-en-emotion-90000263-n" synset="fixture-en-90000263-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-enemy-n"><Lemma writtenForm="enemy" partOfSpeech="n"/>
  <Sense id="fixture-en-enemy-90000226-n" synset="fixture-en-90000226-n"><SenseRelation relType="antonym" target="fixture-en-friend-90000225-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-engine-n"><Lemma writtenForm="engine" partOfSpeech="n"/>
  <Sense id="fixture-en-engine-90000366-n" synset="fixture-en-90000366-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-enormous-a"><Lemma writtenForm="enormous" partOfSpeech="a"/>
  <Sense id="fixture-en-enormous-90000020-a" synset="fixture-en-90000020-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-evening-n"><Lemma writtenForm="evening" partOfSpeech="n"/>
  <Sense id="fixture-en-evening-90000346-n" synset="fixture-en-90000346-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-expensive-a"><Lemma writtenForm="expensive" partOfSpeech="a"/>
  <Sense id="fixture-en-expensive-90000417-a" synset="fixture-en-90000417-a"><SenseRelation relType="antonym" target="fixture-en-cheap-90000416-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-eye-n"><Lemma writtenForm="eye" partOfSpeech="n"/>
  <Sense id="fixture-en-eye-90000232-n" synset="fixture-en-90000232-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fabric-n"><Lemma writtenForm="fabric" partOfSpeech="n"/>
  <Sense id="fixture-en-fabric-90000276-n" synset="fixture-en-90000276-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-face-n"><Lemma writtenForm="face" partOfSpeech="n"/>
  <Sense id="fixture-en-face-90000230-n" synset="fixture-en-90000230-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fall-n"><Lemma writtenForm="fall" partOfSpeech="n"/>
  <Sense id="fixture-en-fall-90000354-n" synset="fixture-en-90000354-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fall-v"><Lemma writtenForm="fall" partOfSpeech="v"/><Form writtenForm="fell"/><Form writtenForm="fallen"/>
  <Sense id="fixture-en-fall-90000381-v" synset="fixture-en-90000381-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-family-n"><Lemma writtenForm="family" partOfSpeech="n"/>
  <Sense id="fixture-en-family-90000212-n" synset="fixture-en-90000212-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-farm-n"><Lemma writtenForm="farm" partOfSpeech="n"/>
  <Sense id="fixture-en-farm-90000087-n" synset="fixture-en-90000087-n"><SenseRelation relType="derivation" target="fixture-en-farmer-90000393-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-farmer-n"><Lemma writtenForm="farmer" partOfSpeech="n"/>
  <Sense id="fixture-en-farmer-90000393-n" synset="fixture-en-90000393-n"><SenseRelation relType="derivation" target="fixture-en-farm-90000087-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fast-a"><Lemma writtenForm="fast" partOfSpeech="a"/>
  <Sense id="fixture-en-fast-90000387-a" synset="fixture-en-90000387-a"><SenseRelation relType="derivation" target="fixture-en-speed-90000009-n"/><SenseRelation relType="antonym" target="fixture-en-slow-90000388-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-father-n"><Lemma writtenForm="father" partOfSpeech="n"/>
  <Sense id="fixture-en-father-90000215-n" synset="fixture-en-90000215-n"><SenseRelation relType="antonym" target="fixture-en-mother-90000216-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fear-n"><Lemma writtenForm="fear" partOfSpeech="n"/>
  <Sense id="fixture-en-fear-90000266-n" synset="fixture-en-90000266-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-feather-n"><Lemma writtenForm="feather" partOfSpeech="n"/>
  <Sense id="fixture-en-feather-90000054-n" synset="fixture-en-90000054-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-feeling-n"><Lemma writtenForm="feeling" partOfSpeech="n"/>
  <Sense id="fixture-en-feeling-90000263-n" synset="fixture-en-90000263-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fever-n"><Lemma writtenForm="fever" partOfSpeech="n"/>
  <Sense id="fixture-en-fever-90000251-n" synset="fixture-en-90000251-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-field-n"><Lemma writtenForm="field" partOfSpeech="n"/>
  <Sense id="fixture-en-field-90000086-n" synset="fixture-en-90000086-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-finger-n"><Lemma writtenForm="finger" partOfSpeech="n"/>
  <Sense id="fixture-en-finger-90000240-n" synset="fixture-en-90000240-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fingernail-n"><Lemma writtenForm="fingernail" partOfSpeech="n"/>
  <Sense id="fixture-en-fingernail-90000241-n" synset="fixture-en-90000241-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fire-n"><Lemma writtenForm="fire" partOfSpeech="n"/>
  <Sense id="fixture-en-fire-90000317-n" synset="fixture-en-90000317-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fish-n"><Lemma writtenForm="fish" partOfSpeech="n"/>
  <Sense id="fixture-en-fish-90000058-n" synset="fixture-en-90000058-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-fish-90000102-n" synset="fixture-en-90000102-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-flat-n"><Lemma writtenForm="flat" partOfSpeech="n"/>
  <Sense id="fixture-en-flat-90000175-n" synset="fixture-en-90000175-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-flavour-n"><Lemma writtenForm="flavour" partOfSpeech="n"/>
  <Sense id="fixture-en-flavour-90000135-n" synset="fixture-en-90000135-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-flock-n"><Lemma writtenForm="flock" partOfSpeech="n"/>
  <Sense id="fixture-en-flock-90000047-n" synset="fixture-en-90000047-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-floor-n"><Lemma writtenForm="floor" partOfSpeech="n"/>
  <Sense id="fixture-en-floor-90000185-n" synset="fixture-en-90000185-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-flour-n"><Lemma writtenForm="flour" partOfSpeech="n"/>
  <Sense id="fixture-en-flour-90000095-n" synset="fixture-en-90000095-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-flower-n"><Lemma writtenForm="flower" partOfSpeech="n"/>
  <Sense id="fixture-en-flower-90000080-n" synset="fixture-en-90000080-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fly-v"><Lemma writtenForm="fly" partOfSpeech="v"/><Form writtenForm="flew"/><Form writtenForm="flown"/>
  <Sense id="fixture-en-fly-90000383-v" synset="fixture-en-90000383-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-foe-n"><Lemma writtenForm="foe" partOfSpeech="n"/>
  <Sense id="fixture-en-foe-90000226-n" synset="fixture-en-90000226-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-food-n"><Lemma writtenForm="food" partOfSpeech="n"/>
  <Sense id="fixture-en-food-90000090-n" synset="fixture-en-90000090-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-foot-n"><Lemma writtenForm="foot" partOfSpeech="n"/><Form writtenForm="feet"/>
  <Sense id="fixture-en-foot-90000244-n" synset="fixture-en-90000244-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-forest-n"><Lemma writtenForm="forest" partOfSpeech="n"/>
  <Sense id="fixture-en-forest-90000074-n" synset="fixture-en-90000074-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fork-n"><Lemma writtenForm="fork" partOfSpeech="n"/>
  <Sense id="fixture-en-fork-90000156-n" synset="fixture-en-90000156-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fox-n"><Lemma writtenForm="fox" partOfSpeech="n"/>
  <Sense id="fixture-en-fox-90000035-n" synset="fixture-en-90000035-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-freeze-v"><Lemma writtenForm="freeze" partOfSpeech="v"/><Form writtenForm="froze"/><Form writtenForm="frozen"/>
  <Sense id="fixture-en-freeze-90000328-v" synset="fixture-en-90000328-v"><SenseRelation relType="antonym" target="fixture-en-melt-90000329-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fridge-n"><Lemma writtenForm="fridge" partOfSpeech="n"/>
  <Sense id="fixture-en-fridge-90000163-n" synset="fixture-en-90000163-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-friend-n"><Lemma writtenForm="friend" partOfSpeech="n"/>
  <Sense id="fixture-en-friend-90000225-n" synset="fixture-en-90000225-n"><SenseRelation relType="antonym" target="fixture-en-enemy-90000226-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fruit-n"><Lemma writtenForm="fruit" partOfSpeech="n"/>
  <Sense id="fixture-en-fruit-90000110-n" synset="fixture-en-90000110-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fry-v"><Lemma writtenForm="fry" partOfSpeech="v"/>
  <Sense id="fixture-en-fry-90000142-v" synset="fixture-en-90000142-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-frying_pan-n"><Lemma writtenForm="frying pan" partOfSpeech="n"/>
  <Sense id="fixture-en-frying_pan-90000149-n" synset="fixture-en-90000149-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-fur-n"><Lemma writtenForm="fur" partOfSpeech="n"/>
  <Sense id="fixture-en-fur-90000057-n" synset="fixture-en-90000057-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-furniture-n"><Lemma writtenForm="furniture" partOfSpeech="n"/>
  <Sense id="fixture-en-furniture-90000187-n" synset="fixture-en-90000187-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-garden-n"><Lemma writtenForm="garden" partOfSpeech="n"/>
  <Sense id="fixture-en-garden-90000085-n" synset="fixture-en-90000085-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-girl-n"><Lemma writtenForm="girl" partOfSpeech="n"/>
  <Sense id="fixture-en-girl-90000210-n" synset="fixture-en-90000210-n"><SenseRelation relType="antonym" target="fixture-en-boy-90000209-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-glad-a"><Lemma writtenForm="glad" partOfSpeech="a"/>
  <Sense id="fixture-en-glad-90000273-a" synset="fixture-en-90000273-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-glass-n"><Lemma writtenForm="glass" partOfSpeech="n"/>
  <Sense id="fixture-en-glass-90000153-n" synset="fixture-en-90000153-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-glass-90000168-n" synset="fixture-en-90000168-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-go-v"><Lemma writtenForm="go" partOfSpeech="v"/><Form writtenForm="went"/><Form writtenForm="gone"/>
  <Sense id="fixture-en-go-90000376-v" synset="fixture-en-90000376-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-goat-n"><Lemma writtenForm="goat" partOfSpeech="n"/>
  <Sense id="fixture-en-goat-90000045-n" synset="fixture-en-90000045-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-gold-n"><Lemma writtenForm="gold" partOfSpeech="n"/>
  <Sense id="fixture-en-gold-90000171-n" synset="fixture-en-90000171-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-grandfather-n"><Lemma writtenForm="grandfather" partOfSpeech="n"/>
  <Sense id="fixture-en-grandfather-90000221-n" synset="fixture-en-90000221-n"><SenseRelation relType="antonym" target="fixture-en-grandmother-90000222-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-grandmother-n"><Lemma writtenForm="grandmother" partOfSpeech="n"/>
  <Sense id="fixture-en-grandmother-90000222-n" synset="fixture-en-90000222-n"><SenseRelation relType="antonym" target="fixture-en-grandfather-90000221-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-grape-n"><Lemma writtenForm="grape" partOfSpeech="n"/>
  <Sense id="fixture-en-grape-90000115-n" synset="fixture-en-90000115-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-grass-n"><Lemma writtenForm="grass" partOfSpeech="n"/>
  <Sense id="fixture-en-grass-90000083-n" synset="fixture-en-90000083-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-green-a"><Lemma writtenForm="green" partOfSpeech="a"/>
  <Sense id="fixture-en-green-90000293-a" synset="fixture-en-90000293-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-group-n"><Lemma writtenForm="group" partOfSpeech="n"/>
  <Sense id="fixture-en-group-90000005-n" synset="fixture-en-90000005-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-grow-v"><Lemma writtenForm="grow" partOfSpeech="v"/><Form writtenForm="grew"/><Form writtenForm="grown"/>
  <Sense id="fixture-en-grow-90000017-v" synset="fixture-en-90000017-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-guitar-n"><Lemma writtenForm="guitar" partOfSpeech="n"/>
  <Sense id="fixture-en-guitar-90000439-n" synset="fixture-en-90000439-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hair-n"><Lemma writtenForm="hair" partOfSpeech="n"/>
  <Sense id="fixture-en-hair-90000231-n" synset="fixture-en-90000231-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ham-n"><Lemma writtenForm="ham" partOfSpeech="n"/>
  <Sense id="fixture-en-ham-90000100-n" synset="fixture-en-90000100-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hammer-n"><Lemma writtenForm="hammer" partOfSpeech="n"/>
  <Sense id="fixture-en-hammer-90000158-n" synset="fixture-en-90000158-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hand-n"><Lemma writtenForm="hand" partOfSpeech="n"/>
  <Sense id="fixture-en-hand-90000239-n" synset="fixture-en-90000239-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-happiness-n"><Lemma writtenForm="happiness" partOfSpeech="n"/>
  <Sense id="fixture-en-happiness-90000264-n" synset="fixture-en-90000264-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-happy-a"><Lemma writtenForm="happy" partOfSpeech="a"/>
  <Sense id="fixture-en-happy-90000273-a" synset="fixture-en-90000273-a"><SenseRelation relType="derivation" target="fixture-en-joy-90000264-n"/><SenseRelation relType="antonym" target="fixture-en-sad-90000274-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-harbour-n"><Lemma writtenForm="harbour" partOfSpeech="n"/>
  <Sense id="fixture-en-harbour-90000372-n" synset="fixture-en-90000372-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hat-n"><Lemma writtenForm="hat" partOfSpeech="n"/>
  <Sense id="fixture-en-hat-90000283-n" synset="fixture-en-90000283-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hate-v"><Lemma writtenForm="hate" partOfSpeech="v"/>
  <Sense id="fixture-en-hate-90000270-v" synset="fixture-en-90000270-v"><SenseRelation relType="antonym" target="fixture-en-love-90000269-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-head-n"><Lemma writtenForm="head" partOfSpeech="n"/>
  <Sense id="fixture-en-head-90000229-n" synset="fixture-en-90000229-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-heal-v"><Lemma writtenForm="heal" partOfSpeech="v"/>
  <Sense id="fixture-en-heal-90000255-v" synset="fixture-en-90000255-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-health-n"><Lemma writtenForm="health" partOfSpeech="n"/>
  <Sense id="fixture-en-health-90000250-n" synset="fixture-en-90000250-n"><SenseRelation relType="antonym" target="fixture-en-illness-90000249-n"/><SenseRelation relType="derivation" target="fixture-en-healthy-90000262-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-healthy-a"><Lemma writtenForm="healthy" partOfSpeech="a"/>
  <Sense id="fixture-en-healthy-90000262-a" synset="fixture-en-90000262-a"><SenseRelation relType="derivation" target="fixture-en-health-90000250-n"/><SenseRelation relType="antonym" target="fixture-en-sick-90000261-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hear-v"><Lemma writtenForm="hear" partOfSpeech="v"/><Form writtenForm="heard"/>
  <Sense id="fixture-en-hear-90000258-v" synset="fixture-en-90000258-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-heart-n"><Lemma writtenForm="heart" partOfSpeech="n"/>
  <Sense id="fixture-en-heart-90000245-n" synset="fixture-en-90000245-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-heat-n"><Lemma writtenForm="heat" partOfSpeech="n"/>
  <Sense id="fixture-en-heat-90000325-n" synset="fixture-en-90000325-n"><SenseRelation relType="derivation" target="fixture-en-hot-90000332-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-heavy-a"><Lemma writtenForm="heavy" partOfSpeech="a"/>
  <Sense id="fixture-en-heavy-90000023-a" synset="fixture-en-90000023-a"><SenseRelation relType="antonym" target="fixture-en-light-90000024-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hen-n"><Lemma writtenForm="hen" partOfSpeech="n"/>
  <Sense id="fixture-en-hen-90000049-n" synset="fixture-en-90000049-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-herd-n"><Lemma writtenForm="herd" partOfSpeech="n"/>
  <Sense id="fixture-en-herd-90000047-n" synset="fixture-en-90000047-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hill-n"><Lemma writtenForm="hill" partOfSpeech="n"/>
  <Sense id="fixture-en-hill-90000300-n" synset="fixture-en-90000300-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hog-n"><Lemma writtenForm="hog" partOfSpeech="n"/>
  <Sense id="fixture-en-hog-90000046-n" synset="fixture-en-90000046-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-home-n"><Lemma writtenForm="home" partOfSpeech="n"/>
  <Sense id="fixture-en-home-90000174-n" synset="fixture-en-90000174-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-honey-n"><Lemma writtenForm="honey" partOfSpeech="n"/>
  <Sense id="fixture-en-honey-90000108-n" synset="fixture-en-90000108-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-horse-n"><Lemma writtenForm="horse" partOfSpeech="n"/>
  <Sense id="fixture-en-horse-90000041-n" synset="fixture-en-90000041-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hospital-n"><Lemma writtenForm="hospital" partOfSpeech="n"/>
  <Sense id="fixture-en-hospital-90000254-n" synset="fixture-en-90000254-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hot-a"><Lemma writtenForm="hot" partOfSpeech="a"/><Form writtenForm="hotter"/><Form writtenForm="hottest"/>
  <Sense id="fixture-en-hot-90000332-a" synset="fixture-en-90000332-a"><SenseRelation relType="derivation" target="fixture-en-heat-90000325-n"/><SenseRelation relType="antonym" target="fixture-en-cold-90000334-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hot_dog-n"><Lemma writtenForm="hot dog" partOfSpeech="n"/>
  <Sense id="fixture-en-hot_dog-90000094-n" synset="fixture-en-90000094-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hound-n"><Lemma writtenForm="hound" partOfSpeech="n"/>
  <Sense id="fixture-en-hound-90000030-n" synset="fixture-en-90000030-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hour-n"><Lemma writtenForm="hour" partOfSpeech="n"/>
  <Sense id="fixture-en-hour-90000343-n" synset="fixture-en-90000343-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-house-n"><Lemma writtenForm="house" partOfSpeech="n"/>
  <Sense id="fixture-en-house-90000174-n" synset="fixture-en-90000174-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-huge-a"><Lemma writtenForm="huge" partOfSpeech="a"/>
  <Sense id="fixture-en-huge-90000020-a" synset="fixture-en-90000020-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-human_being-n"><Lemma writtenForm="human being" partOfSpeech="n"/>
  <Sense id="fixture-en-human_being-90000205-n" synset="fixture-en-90000205-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hunger-n"><Lemma writtenForm="hunger" partOfSpeech="n"/>
  <Sense id="fixture-en-hunger-90000133-n" synset="fixture-en-90000133-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hunt-v"><Lemma writtenForm="hunt" partOfSpeech="v"/>
  <Sense id="fixture-en-hunt-90000067-v" synset="fixture-en-90000067-v"><SenseRelation relType="derivation" target="fixture-en-hunter-90000399-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-hunter-n"><Lemma writtenForm="hunter" partOfSpeech="n"/>
  <Sense id="fixture-en-hunter-90000399-n" synset="fixture-en-90000399-n"><SenseRelation relType="derivation" target="fixture-en-hunt-90000067-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-husband-n"><Lemma writtenForm="husband" partOfSpeech="n"/>
  <Sense id="fixture-en-husband-90000223-n" synset="fixture-en-90000223-n"><SenseRelation relType="antonym" target="fixture-en-wife-90000224-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ice-n"><Lemma writtenForm="ice" partOfSpeech="n"/>
  <Sense id="fixture-en-ice-90000322-n" synset="fixture-en-90000322-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ice_cream-n"><Lemma writtenForm="ice cream" partOfSpeech="n"/>
  <Sense id="fixture-en-ice_cream-90000105-n" synset="fixture-en-90000105-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ill-a"><Lemma writtenForm="ill" partOfSpeech="a"/>
  <Sense id="fixture-en-ill-90000261-a" synset="fixture-en-90000261-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-illness-n"><Lemma writtenForm="illness" partOfSpeech="n"/>
  <Sense id="fixture-en-illness-90000249-n" synset="fixture-en-90000249-n"><SenseRelation relType="antonym" target="fixture-en-health-90000250-n"/><SenseRelation relType="derivation" target="fixture-en-sick-90000261-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-infant-n"><Lemma writtenForm="infant" partOfSpeech="n"/>
  <Sense id="fixture-en-infant-90000211-n" synset="fixture-en-90000211-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-insect-n"><Lemma writtenForm="insect" partOfSpeech="n"/>
  <Sense id="fixture-en-insect-90000062-n" synset="fixture-en-90000062-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-instrument-n"><Lemma writtenForm="instrument" partOfSpeech="n"/>
  <Sense id="fixture-en-instrument-90000438-n" synset="fixture-en-90000438-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-iron-n"><Lemma writtenForm="iron" partOfSpeech="n"/>
  <Sense id="fixture-en-iron-90000170-n" synset="fixture-en-90000170-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-island-n"><Lemma writtenForm="island" partOfSpeech="n"/>
  <Sense id="fixture-en-island-90000302-n" synset="fixture-en-90000302-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-job-n"><Lemma writtenForm="job" partOfSpeech="n"/>
  <Sense id="fixture-en-job-90000389-n" synset="fixture-en-90000389-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-journey-n"><Lemma writtenForm="journey" partOfSpeech="n"/>
  <Sense id="fixture-en-journey-90000375-n" synset="fixture-en-90000375-n"><SenseRelation relType="derivation" target="fixture-en-travel-90000377-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-joy-n"><Lemma writtenForm="joy" partOfSpeech="n"/>
  <Sense id="fixture-en-joy-90000264-n" synset="fixture-en-90000264-n"><SenseRelation relType="antonym" target="fixture-en-sadness-90000265-n"/><SenseRelation relType="derivation" target="fixture-en-happy-90000273-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-juice-n"><Lemma writtenForm="juice" partOfSpeech="n"/>
  <Sense id="fixture-en-juice-90000126-n" synset="fixture-en-90000126-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-jump-v"><Lemma writtenForm="jump" partOfSpeech="v"/>
  <Sense id="fixture-en-jump-90000380-v" synset="fixture-en-90000380-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-key-n"><Lemma writtenForm="key" partOfSpeech="n"/>
  <Sense id="fixture-en-key-90000186-n" synset="fixture-en-90000186-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-kid-n"><Lemma writtenForm="kid" partOfSpeech="n"/>
  <Sense id="fixture-en-kid-90000208-n" synset="fixture-en-90000208-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-kitchen-n"><Lemma writtenForm="kitchen" partOfSpeech="n"/>
  <Sense id="fixture-en-kitchen-90000177-n" synset="fixture-en-90000177-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-kitten-n"><Lemma writtenForm="kitten" partOfSpeech="n"/>
  <Sense id="fixture-en-kitten-90000033-n" synset="fixture-en-90000033-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-knee-n"><Lemma writtenForm="knee" partOfSpeech="n"/>
  <Sense id="fixture-en-knee-90000243-n" synset="fixture-en-90000243-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-knife-n"><Lemma writtenForm="knife" partOfSpeech="n"/><Form writtenForm="knives"/>
  <Sense id="fixture-en-knife-90000155-n" synset="fixture-en-90000155-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lake-n"><Lemma writtenForm="lake" partOfSpeech="n"/>
  <Sense id="fixture-en-lake-90000307-n" synset="fixture-en-90000307-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lamp-n"><Lemma writtenForm="lamp" partOfSpeech="n"/>
  <Sense id="fixture-en-lamp-90000193-n" synset="fixture-en-90000193-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-land-n"><Lemma writtenForm="land" partOfSpeech="n"/>
  <Sense id="fixture-en-land-90000297-n" synset="fixture-en-90000297-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-language-n"><Lemma writtenForm="language" partOfSpeech="n"/>
  <Sense id="fixture-en-language-90000430-n" synset="fixture-en-90000430-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-large-a"><Lemma writtenForm="large" partOfSpeech="a"/>
  <Sense id="fixture-en-large-90000019-a" synset="fixture-en-90000019-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-laugh-v"><Lemma writtenForm="laugh" partOfSpeech="v"/>
  <Sense id="fixture-en-laugh-90000271-v" synset="fixture-en-90000271-v"><SenseRelation relType="antonym" target="fixture-en-cry-90000272-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-leaf-n"><Lemma writtenForm="leaf" partOfSpeech="n"/><Form writtenForm="leaves"/>
  <Sense id="fixture-en-leaf-90000077-n" synset="fixture-en-90000077-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-leaf-90000424-n" synset="fixture-en-90000424-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-leap-v"><Lemma writtenForm="leap" partOfSpeech="v"/>
  <Sense id="fixture-en-leap-90000380-v" synset="fixture-en-90000380-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-learn-v"><Lemma writtenForm="learn" partOfSpeech="v"/>
  <Sense id="fixture-en-learn-90000445-v" synset="fixture-en-90000445-v"><SenseRelation relType="derivation" target="fixture-en-student-90000420-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-leg-n"><Lemma writtenForm="leg" partOfSpeech="n"/>
  <Sense id="fixture-en-leg-90000242-n" synset="fixture-en-90000242-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lemon-n"><Lemma writtenForm="lemon" partOfSpeech="n"/>
  <Sense id="fixture-en-lemon-90000114-n" synset="fixture-en-90000114-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lesson-n"><Lemma writtenForm="lesson" partOfSpeech="n"/>
  <Sense id="fixture-en-lesson-90000421-n" synset="fixture-en-90000421-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-letter-n"><Lemma writtenForm="letter" partOfSpeech="n"/>
  <Sense id="fixture-en-letter-90000432-n" synset="fixture-en-90000432-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-library-n"><Lemma writtenForm="library" partOfSpeech="n"/>
  <Sense id="fixture-en-library-90000426-n" synset="fixture-en-90000426-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-life-n"><Lemma writtenForm="life" partOfSpeech="n"/><Form writtenForm="lives"/>
  <Sense id="fixture-en-life-90000012-n" synset="fixture-en-90000012-n"><SenseRelation relType="derivation" target="fixture-en-live-90000015-v"/><SenseRelation relType="antonym" target="fixture-en-death-90000013-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-light-a"><Lemma writtenForm="light" partOfSpeech="a"/>
  <Sense id="fixture-en-light-90000024-a" synset="fixture-en-90000024-a"><SenseRelation relType="antonym" target="fixture-en-heavy-90000023-a"/><Count>5</Count></Sense>
  <Sense id="fixture-en-light-90000339-a" synset="fixture-en-90000339-a"><Count>0</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-light-n"><Lemma writtenForm="light" partOfSpeech="n"/>
  <Sense id="fixture-en-light-90000315-n" synset="fixture-en-90000315-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lion-n"><Lemma writtenForm="lion" partOfSpeech="n"/>
  <Sense id="fixture-en-lion-90000036-n" synset="fixture-en-90000036-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-liquid-n"><Lemma writtenForm="liquid" partOfSpeech="n"/>
  <Sense id="fixture-en-liquid-90000165-n" synset="fixture-en-90000165-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-little-a"><Lemma writtenForm="little" partOfSpeech="a"/>
  <Sense id="fixture-en-little-90000021-a" synset="fixture-en-90000021-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-live-v"><Lemma writtenForm="live" partOfSpeech="v"/>
  <Sense id="fixture-en-live-90000015-v" synset="fixture-en-90000015-v"><SenseRelation relType="derivation" target="fixture-en-life-90000012-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-livestock-n"><Lemma writtenForm="livestock" partOfSpeech="n"/>
  <Sense id="fixture-en-livestock-90000040-n" synset="fixture-en-90000040-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-living_room-n"><Lemma writtenForm="living room" partOfSpeech="n"/>
  <Sense id="fixture-en-living_room-90000180-n" synset="fixture-en-90000180-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-living_thing-n"><Lemma writtenForm="living thing" partOfSpeech="n"/>
  <Sense id="fixture-en-living_thing-90000002-n" synset="fixture-en-90000002-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-location-n"><Lemma writtenForm="location" partOfSpeech="n"/>
  <Sense id="fixture-en-location-90000004-n" synset="fixture-en-90000004-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-look-v"><Lemma writtenForm="look" partOfSpeech="v"/>
  <Sense id="fixture-en-look-90000257-v" synset="fixture-en-90000257-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lorry-n"><Lemma writtenForm="lorry" partOfSpeech="n"/>
  <Sense id="fixture-en-lorry-90000359-n" synset="fixture-en-90000359-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lounge-n"><Lemma writtenForm="lounge" partOfSpeech="n"/>
  <Sense id="fixture-en-lounge-90000180-n" synset="fixture-en-90000180-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-love-n"><Lemma writtenForm="love" partOfSpeech="n"/>
  <Sense id="fixture-en-love-90000268-n" synset="fixture-en-90000268-n"><SenseRelation relType="derivation" target="fixture-en-love-90000269-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-love-v"><Lemma writtenForm="love" partOfSpeech="v"/>
  <Sense id="fixture-en-love-90000269-v" synset="fixture-en-90000269-v"><SenseRelation relType="derivation" target="fixture-en-love-90000268-n"/><SenseRelation relType="antonym" target="fixture-en-hate-90000270-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-lunch-n"><Lemma writtenForm="lunch" partOfSpeech="n"/>
  <Sense id="fixture-en-lunch-90000131-n" synset="fixture-en-90000131-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-make-v"><Lemma writtenForm="make" partOfSpeech="v"/><Form writtenForm="made"/>
  <Sense id="fixture-en-make-90000018-v" synset="fixture-en-90000018-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mammal-n"><Lemma writtenForm="mammal" partOfSpeech="n"/>
  <Sense id="fixture-en-mammal-90000028-n" synset="fixture-en-90000028-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-man-n"><Lemma writtenForm="man" partOfSpeech="n"/><Form writtenForm="men"/>
  <Sense id="fixture-en-man-90000206-n" synset="fixture-en-90000206-n"><SenseRelation relType="antonym" target="fixture-en-woman-90000207-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-market-n"><Lemma writtenForm="market" partOfSpeech="n"/>
  <Sense id="fixture-en-market-90000408-n" synset="fixture-en-90000408-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-marry-v"><Lemma writtenForm="marry" partOfSpeech="v"/>
  <Sense id="fixture-en-marry-90000227-v" synset="fixture-en-90000227-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-material-n"><Lemma writtenForm="material" partOfSpeech="n"/>
  <Sense id="fixture-en-material-90000003-n" synset="fixture-en-90000003-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-meal-n"><Lemma writtenForm="meal" partOfSpeech="n"/>
  <Sense id="fixture-en-meal-90000129-n" synset="fixture-en-90000129-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-meat-n"><Lemma writtenForm="meat" partOfSpeech="n"/>
  <Sense id="fixture-en-meat-90000099-n" synset="fixture-en-90000099-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-medicine-n"><Lemma writtenForm="medicine" partOfSpeech="n"/>
  <Sense id="fixture-en-medicine-90000253-n" synset="fixture-en-90000253-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-melt-v"><Lemma writtenForm="melt" partOfSpeech="v"/>
  <Sense id="fixture-en-melt-90000329-v" synset="fixture-en-90000329-v"><SenseRelation relType="antonym" target="fixture-en-freeze-90000328-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-metal-n"><Lemma writtenForm="metal" partOfSpeech="n"/>
  <Sense id="fixture-en-metal-90000169-n" synset="fixture-en-90000169-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-milk-n"><Lemma writtenForm="milk" partOfSpeech="n"/>
  <Sense id="fixture-en-milk-90000123-n" synset="fixture-en-90000123-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-minute-n"><Lemma writtenForm="minute" partOfSpeech="n"/>
  <Sense id="fixture-en-minute-90000342-n" synset="fixture-en-90000342-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-money-n"><Lemma writtenForm="money" partOfSpeech="n"/>
  <Sense id="fixture-en-money-90000400-n" synset="fixture-en-90000400-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-month-n"><Lemma writtenForm="month" partOfSpeech="n"/>
  <Sense id="fixture-en-month-90000349-n" synset="fixture-en-90000349-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-moon-n"><Lemma writtenForm="moon" partOfSpeech="n"/>
  <Sense id="fixture-en-moon-90000313-n" synset="fixture-en-90000313-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-morning-n"><Lemma writtenForm="morning" partOfSpeech="n"/>
  <Sense id="fixture-en-morning-90000345-n" synset="fixture-en-90000345-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mother-n"><Lemma writtenForm="mother" partOfSpeech="n"/>
  <Sense id="fixture-en-mother-90000216-n" synset="fixture-en-90000216-n"><SenseRelation relType="antonym" target="fixture-en-father-90000215-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-motor-n"><Lemma writtenForm="motor" partOfSpeech="n"/>
  <Sense id="fixture-en-motor-90000366-n" synset="fixture-en-90000366-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mountain-n"><Lemma writtenForm="mountain" partOfSpeech="n"/>
  <Sense id="fixture-en-mountain-90000299-n" synset="fixture-en-90000299-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mouse-n"><Lemma writtenForm="mouse" partOfSpeech="n"/><Form writtenForm="mice"/>
  <Sense id="fixture-en-mouse-90000038-n" synset="fixture-en-90000038-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mouth-n"><Lemma writtenForm="mouth" partOfSpeech="n"/>
  <Sense id="fixture-en-mouth-90000235-n" synset="fixture-en-90000235-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-move-v"><Lemma writtenForm="move" partOfSpeech="v"/>
  <Sense id="fixture-en-move-90000376-v" synset="fixture-en-90000376-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mug-n"><Lemma writtenForm="mug" partOfSpeech="n"/>
  <Sense id="fixture-en-mug-90000152-n" synset="fixture-en-90000152-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-mum-n"><Lemma writtenForm="mum" partOfSpeech="n"/>
  <Sense id="fixture-en-mum-90000216-n" synset="fixture-en-90000216-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-music-n"><Lemma writtenForm="music" partOfSpeech="n"/>
  <Sense id="fixture-en-music-90000436-n" synset="fixture-en-90000436-n"><SenseRelation relType="derivation" target="fixture-en-musician-90000442-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-musical_instrument-n"><Lemma writtenForm="musical instrument" partOfSpeech="n"/>
  <Sense id="fixture-en-musical_instrument-90000438-n" synset="fixture-en-90000438-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-musician-n"><Lemma writtenForm="musician" partOfSpeech="n"/>
  <Sense id="fixture-en-musician-90000442-n" synset="fixture-en-90000442-n"><SenseRelation relType="derivation" target="fixture-en-music-90000436-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-nail-n"><Lemma writtenForm="nail" partOfSpeech="n"/>
  <Sense id="fixture-en-nail-90000159-n" synset="fixture-en-90000159-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-nail-90000241-n" synset="fixture-en-90000241-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-nest-n"><Lemma writtenForm="nest" partOfSpeech="n"/>
  <Sense id="fixture-en-nest-90000055-n" synset="fixture-en-90000055-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-night-n"><Lemma writtenForm="night" partOfSpeech="n"/>
  <Sense id="fixture-en-night-90000347-n" synset="fixture-en-90000347-n"><SenseRelation relType="antonym" target="fixture-en-day-90000344-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-noise-n"><Lemma writtenForm="noise" partOfSpeech="n"/>
  <Sense id="fixture-en-noise-90000434-n" synset="fixture-en-90000434-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-nose-n"><Lemma writtenForm="nose" partOfSpeech="n"/>
  <Sense id="fixture-en-nose-90000234-n" synset="fixture-en-90000234-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-number-n"><Lemma writtenForm="number" partOfSpeech="n"/>
  <Sense id="fixture-en-number-90000006-n" synset="fixture-en-90000006-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-nurse-n"><Lemma writtenForm="nurse" partOfSpeech="n"/>
  <Sense id="fixture-en-nurse-90000392-n" synset="fixture-en-90000392-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-oak-n"><Lemma writtenForm="oak" partOfSpeech="n"/>
  <Sense id="fixture-en-oak-90000072-n" synset="fixture-en-90000072-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-object-n"><Lemma writtenForm="object" partOfSpeech="n"/>
  <Sense id="fixture-en-object-90000001-n" synset="fixture-en-90000001-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ocean-n"><Lemma writtenForm="ocean" partOfSpeech="n"/>
  <Sense id="fixture-en-ocean-90000306-n" synset="fixture-en-90000306-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-oil-n"><Lemma writtenForm="oil" partOfSpeech="n"/>
  <Sense id="fixture-en-oil-90000109-n" synset="fixture-en-90000109-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-old-a"><Lemma writtenForm="old" partOfSpeech="a"/>
  <Sense id="fixture-en-old-90000025-a" synset="fixture-en-90000025-a"><SenseRelation relType="antonym" target="fixture-en-young-90000026-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-onion-n"><Lemma writtenForm="onion" partOfSpeech="n"/>
  <Sense id="fixture-en-onion-90000119-n" synset="fixture-en-90000119-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-open-v"><Lemma writtenForm="open" partOfSpeech="v"/>
  <Sense id="fixture-en-open-90000196-v" synset="fixture-en-90000196-v"><SenseRelation relType="antonym" target="fixture-en-close-90000197-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-orange-a"><Lemma writtenForm="orange" partOfSpeech="a"/>
  <Sense id="fixture-en-orange-90000291-a" synset="fixture-en-90000291-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-orange-n"><Lemma writtenForm="orange" partOfSpeech="n"/>
  <Sense id="fixture-en-orange-90000113-n" synset="fixture-en-90000113-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-organism-n"><Lemma writtenForm="organism" partOfSpeech="n"/>
  <Sense id="fixture-en-organism-90000002-n" synset="fixture-en-90000002-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-oven-n"><Lemma writtenForm="oven" partOfSpeech="n"/>
  <Sense id="fixture-en-oven-90000162-n" synset="fixture-en-90000162-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-owl-n"><Lemma writtenForm="owl" partOfSpeech="n"/>
  <Sense id="fixture-en-owl-90000052-n" synset="fixture-en-90000052-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-page-n"><Lemma writtenForm="page" partOfSpeech="n"/>
  <Sense id="fixture-en-page-90000423-n" synset="fixture-en-90000423-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pain-n"><Lemma writtenForm="pain" partOfSpeech="n"/>
  <Sense id="fixture-en-pain-90000252-n" synset="fixture-en-90000252-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pan-n"><Lemma writtenForm="pan" partOfSpeech="n"/>
  <Sense id="fixture-en-pan-90000149-n" synset="fixture-en-90000149-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pants-n"><Lemma writtenForm="pants" partOfSpeech="n"/>
  <Sense id="fixture-en-pants-90000280-n" synset="fixture-en-90000280-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-paper-n"><Lemma writtenForm="paper" partOfSpeech="n"/>
  <Sense id="fixture-en-paper-90000427-n" synset="fixture-en-90000427-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-parent-n"><Lemma writtenForm="parent" partOfSpeech="n"/>
  <Sense id="fixture-en-parent-90000214-n" synset="fixture-en-90000214-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pass_away-v"><Lemma writtenForm="pass away" partOfSpeech="v"/>
  <Sense id="fixture-en-pass_away-90000016-v" synset="fixture-en-90000016-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pay-v"><Lemma writtenForm="pay" partOfSpeech="v"/><Form writtenForm="paid"/>
  <Sense id="fixture-en-pay-90000413-v" synset="fixture-en-90000413-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pear-n"><Lemma writtenForm="pear" partOfSpeech="n"/>
  <Sense id="fixture-en-pear-90000112-n" synset="fixture-en-90000112-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pen-n"><Lemma writtenForm="pen" partOfSpeech="n"/>
  <Sense id="fixture-en-pen-90000428-n" synset="fixture-en-90000428-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pencil-n"><Lemma writtenForm="pencil" partOfSpeech="n"/>
  <Sense id="fixture-en-pencil-90000429-n" synset="fixture-en-90000429-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-person-n"><Lemma writtenForm="person" partOfSpeech="n"/><Form writtenForm="people"/>
  <Sense id="fixture-en-person-90000205-n" synset="fixture-en-90000205-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pet-n"><Lemma writtenForm="pet" partOfSpeech="n"/>
  <Sense id="fixture-en-pet-90000029-n" synset="fixture-en-90000029-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-physician-n"><Lemma writtenForm="physician" partOfSpeech="n"/>
  <Sense id="fixture-en-physician-90000391-n" synset="fixture-en-90000391-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-piano-n"><Lemma writtenForm="piano" partOfSpeech="n"/>
  <Sense id="fixture-en-piano-90000440-n" synset="fixture-en-90000440-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pig-n"><Lemma writtenForm="pig" partOfSpeech="n"/>
  <Sense id="fixture-en-pig-90000046-n" synset="fixture-en-90000046-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pillow-n"><Lemma writtenForm="pillow" partOfSpeech="n"/>
  <Sense id="fixture-en-pillow-90000192-n" synset="fixture-en-90000192-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pine-n"><Lemma writtenForm="pine" partOfSpeech="n"/>
  <Sense id="fixture-en-pine-90000073-n" synset="fixture-en-90000073-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-place-n"><Lemma writtenForm="place" partOfSpeech="n"/>
  <Sense id="fixture-en-place-90000004-n" synset="fixture-en-90000004-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-plane-n"><Lemma writtenForm="plane" partOfSpeech="n"/>
  <Sense id="fixture-en-plane-90000362-n" synset="fixture-en-90000362-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-plant-n"><Lemma writtenForm="plant" partOfSpeech="n"/>
  <Sense id="fixture-en-plant-90000070-n" synset="fixture-en-90000070-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-plant-v"><Lemma writtenForm="plant" partOfSpeech="v"/>
  <Sense id="fixture-en-plant-90000088-v" synset="fixture-en-90000088-v"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-plate-n"><Lemma writtenForm="plate" partOfSpeech="n"/>
  <Sense id="fixture-en-plate-90000151-n" synset="fixture-en-90000151-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-poor-a"><Lemma writtenForm="poor" partOfSpeech="a"/>
  <Sense id="fixture-en-poor-90000415-a" synset="fixture-en-90000415-a"><SenseRelation relType="antonym" target="fixture-en-rich-90000414-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-port-n"><Lemma writtenForm="port" partOfSpeech="n"/>
  <Sense id="fixture-en-port-90000372-n" synset="fixture-en-90000372-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pot-n"><Lemma writtenForm="pot" partOfSpeech="n"/>
  <Sense id="fixture-en-pot-90000150-n" synset="fixture-en-90000150-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-potato-n"><Lemma writtenForm="potato" partOfSpeech="n"/><Form writtenForm="potatoes"/>
  <Sense id="fixture-en-potato-90000117-n" synset="fixture-en-90000117-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-price-n"><Lemma writtenForm="price" partOfSpeech="n"/>
  <Sense id="fixture-en-price-90000403-n" synset="fixture-en-90000403-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pup-n"><Lemma writtenForm="pup" partOfSpeech="n"/>
  <Sense id="fixture-en-pup-90000031-n" synset="fixture-en-90000031-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-pupil-n"><Lemma writtenForm="pupil" partOfSpeech="n"/>
  <Sense id="fixture-en-pupil-90000420-n" synset="fixture-en-90000420-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-puppy-n"><Lemma writtenForm="puppy" partOfSpeech="n"/>
  <Sense id="fixture-en-puppy-90000031-n" synset="fixture-en-90000031-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-purchase-v"><Lemma writtenForm="purchase" partOfSpeech="v"/>
  <Sense id="fixture-en-purchase-90000411-v" synset="fixture-en-90000411-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-quick-a"><Lemma writtenForm="quick" partOfSpeech="a"/>
  <Sense id="fixture-en-quick-90000387-a" synset="fixture-en-90000387-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rabbit-n"><Lemma writtenForm="rabbit" partOfSpeech="n"/>
  <Sense id="fixture-en-rabbit-90000039-n" synset="fixture-en-90000039-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rage-n"><Lemma writtenForm="rage" partOfSpeech="n"/>
  <Sense id="fixture-en-rage-90000267-n" synset="fixture-en-90000267-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rain-n"><Lemma writtenForm="rain" partOfSpeech="n"/>
  <Sense id="fixture-en-rain-90000320-n" synset="fixture-en-90000320-n"><SenseRelation relType="derivation" target="fixture-en-rain-90000326-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rain-v"><Lemma writtenForm="rain" partOfSpeech="v"/>
  <Sense id="fixture-en-rain-90000326-v" synset="fixture-en-90000326-v"><SenseRelation relType="derivation" target="fixture-en-rain-90000320-n"/><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-read-v"><Lemma writtenForm="read" partOfSpeech="v"/>
  <Sense id="fixture-en-read-90000446-v" synset="fixture-en-90000446-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-red-a"><Lemma writtenForm="red" partOfSpeech="a"/>
  <Sense id="fixture-en-red-90000290-a" synset="fixture-en-90000290-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-refrigerator-n"><Lemma writtenForm="refrigerator" partOfSpeech="n"/>
  <Sense id="fixture-en-refrigerator-90000163-n" synset="fixture-en-90000163-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-relative-n"><Lemma writtenForm="relative" partOfSpeech="n"/>
  <Sense id="fixture-en-relative-90000213-n" synset="fixture-en-90000213-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-restaurant-n"><Lemma writtenForm="restaurant" partOfSpeech="n"/>
  <Sense id="fixture-en-restaurant-90000409-n" synset="fixture-en-90000409-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rice-n"><Lemma writtenForm="rice" partOfSpeech="n"/>
  <Sense id="fixture-en-rice-90000104-n" synset="fixture-en-90000104-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rich-a"><Lemma writtenForm="rich" partOfSpeech="a"/>
  <Sense id="fixture-en-rich-90000414-a" synset="fixture-en-90000414-a"><SenseRelation relType="antonym" target="fixture-en-poor-90000415-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ride-v"><Lemma writtenForm="ride" partOfSpeech="v"/><Form writtenForm="rode"/><Form writtenForm="ridden"/>
  <Sense id="fixture-en-ride-90000386-v" synset="fixture-en-90000386-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-river-n"><Lemma writtenForm="river" partOfSpeech="n"/>
  <Sense id="fixture-en-river-90000308-n" synset="fixture-en-90000308-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-riverbank-n"><Lemma writtenForm="riverbank" partOfSpeech="n"/>
  <Sense id="fixture-en-riverbank-90000405-n" synset="fixture-en-90000405-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-road-n"><Lemma writtenForm="road" partOfSpeech="n"/>
  <Sense id="fixture-en-road-90000367-n" synset="fixture-en-90000367-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rock-n"><Lemma writtenForm="rock" partOfSpeech="n"/>
  <Sense id="fixture-en-rock-90000167-n" synset="fixture-en-90000167-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-roof-n"><Lemma writtenForm="roof" partOfSpeech="n"/>
  <Sense id="fixture-en-roof-90000184-n" synset="fixture-en-90000184-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-room-n"><Lemma writtenForm="room" partOfSpeech="n"/>
  <Sense id="fixture-en-room-90000176-n" synset="fixture-en-90000176-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-root-n"><Lemma writtenForm="root" partOfSpeech="n"/>
  <Sense id="fixture-en-root-90000078-n" synset="fixture-en-90000078-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-rose-n"><Lemma writtenForm="rose" partOfSpeech="n"/>
  <Sense id="fixture-en-rose-90000081-n" synset="fixture-en-90000081-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-run-v"><Lemma writtenForm="run" partOfSpeech="v"/><Form writtenForm="ran"/>
  <Sense id="fixture-en-run-90000379-v" synset="fixture-en-90000379-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sad-a"><Lemma writtenForm="sad" partOfSpeech="a"/>
  <Sense id="fixture-en-sad-90000274-a" synset="fixture-en-90000274-a"><SenseRelation relType="derivation" target="fixture-en-sadness-90000265-n"/><SenseRelation relType="antonym" target="fixture-en-happy-90000273-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sadness-n"><Lemma writtenForm="sadness" partOfSpeech="n"/>
  <Sense id="fixture-en-sadness-90000265-n" synset="fixture-en-90000265-n"><SenseRelation relType="antonym" target="fixture-en-joy-90000264-n"/><SenseRelation relType="derivation" target="fixture-en-sad-90000274-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sail-v"><Lemma writtenForm="sail" partOfSpeech="v"/>
  <Sense id="fixture-en-sail-90000384-v" synset="fixture-en-90000384-v"><SenseRelation relType="derivation" target="fixture-en-sailor-90000398-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sailor-n"><Lemma writtenForm="sailor" partOfSpeech="n"/>
  <Sense id="fixture-en-sailor-90000398-n" synset="fixture-en-90000398-n"><SenseRelation relType="derivation" target="fixture-en-sail-90000384-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-salary-n"><Lemma writtenForm="salary" partOfSpeech="n"/>
  <Sense id="fixture-en-salary-90000402-n" synset="fixture-en-90000402-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-salmon-n"><Lemma writtenForm="salmon" partOfSpeech="n"/>
  <Sense id="fixture-en-salmon-90000059-n" synset="fixture-en-90000059-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-salt-n"><Lemma writtenForm="salt" partOfSpeech="n"/>
  <Sense id="fixture-en-salt-90000107-n" synset="fixture-en-90000107-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sand-n"><Lemma writtenForm="sand" partOfSpeech="n"/>
  <Sense id="fixture-en-sand-90000304-n" synset="fixture-en-90000304-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sandwich-n"><Lemma writtenForm="sandwich" partOfSpeech="n"/>
  <Sense id="fixture-en-sandwich-90000093-n" synset="fixture-en-90000093-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-saucepan-n"><Lemma writtenForm="saucepan" partOfSpeech="n"/>
  <Sense id="fixture-en-saucepan-90000150-n" synset="fixture-en-90000150-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-saw-n"><Lemma writtenForm="saw" partOfSpeech="n"/>
  <Sense id="fixture-en-saw-90000160-n" synset="fixture-en-90000160-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-school-n"><Lemma writtenForm="school" partOfSpeech="n"/>
  <Sense id="fixture-en-school-90000418-n" synset="fixture-en-90000418-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-scissors-n"><Lemma writtenForm="scissors" partOfSpeech="n"/>
  <Sense id="fixture-en-scissors-90000161-n" synset="fixture-en-90000161-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sea-n"><Lemma writtenForm="sea" partOfSpeech="n"/>
  <Sense id="fixture-en-sea-90000306-n" synset="fixture-en-90000306-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-season-n"><Lemma writtenForm="season" partOfSpeech="n"/>
  <Sense id="fixture-en-season-90000351-n" synset="fixture-en-90000351-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-seat-n"><Lemma writtenForm="seat" partOfSpeech="n"/>
  <Sense id="fixture-en-seat-90000189-n" synset="fixture-en-90000189-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-see-v"><Lemma writtenForm="see" partOfSpeech="v"/><Form writtenForm="saw"/><Form writtenForm="seen"/>
  <Sense id="fixture-en-see-90000256-v" synset="fixture-en-90000256-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-seed-n"><Lemma writtenForm="seed" partOfSpeech="n"/>
  <Sense id="fixture-en-seed-90000079-n" synset="fixture-en-90000079-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sell-v"><Lemma writtenForm="sell" partOfSpeech="v"/><Form writtenForm="sold"/>
  <Sense id="fixture-en-sell-90000412-v" synset="fixture-en-90000412-v"><SenseRelation relType="antonym" target="fixture-en-buy-90000411-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sew-v"><Lemma writtenForm="sew" partOfSpeech="v"/>
  <Sense id="fixture-en-sew-90000288-v" synset="fixture-en-90000288-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shark-n"><Lemma writtenForm="shark" partOfSpeech="n"/>
  <Sense id="fixture-en-shark-90000060-n" synset="fixture-en-90000060-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sheep-n"><Lemma writtenForm="sheep" partOfSpeech="n"/>
  <Sense id="fixture-en-sheep-90000044-n" synset="fixture-en-90000044-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sheet-n"><Lemma writtenForm="sheet" partOfSpeech="n"/>
  <Sense id="fixture-en-sheet-90000424-n" synset="fixture-en-90000424-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shine-v"><Lemma writtenForm="shine" partOfSpeech="v"/><Form writtenForm="shone"/>
  <Sense id="fixture-en-shine-90000331-v" synset="fixture-en-90000331-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-ship-n"><Lemma writtenForm="ship" partOfSpeech="n"/>
  <Sense id="fixture-en-ship-90000364-n" synset="fixture-en-90000364-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shirt-n"><Lemma writtenForm="shirt" partOfSpeech="n"/>
  <Sense id="fixture-en-shirt-90000279-n" synset="fixture-en-90000279-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shoe-n"><Lemma writtenForm="shoe" partOfSpeech="n"/>
  <Sense id="fixture-en-shoe-90000284-n" synset="fixture-en-90000284-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shop-n"><Lemma writtenForm="shop" partOfSpeech="n"/>
  <Sense id="fixture-en-shop-90000407-n" synset="fixture-en-90000407-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-shut-v"><Lemma writtenForm="shut" partOfSpeech="v"/>
  <Sense id="fixture-en-shut-90000197-v" synset="fixture-en-90000197-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sick-a"><Lemma writtenForm="sick" partOfSpeech="a"/>
  <Sense id="fixture-en-sick-90000261-a" synset="fixture-en-90000261-a"><SenseRelation relType="derivation" target="fixture-en-illness-90000249-n"/><SenseRelation relType="antonym" target="fixture-en-healthy-90000262-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-silver-n"><Lemma writtenForm="silver" partOfSpeech="n"/>
  <Sense id="fixture-en-silver-90000172-n" synset="fixture-en-90000172-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sing-v"><Lemma writtenForm="sing" partOfSpeech="v"/><Form writtenForm="sang"/><Form writtenForm="sung"/>
  <Sense id="fixture-en-sing-90000449-v" synset="fixture-en-90000449-v"><SenseRelation relType="derivation" target="fixture-en-song-90000437-n"/><SenseRelation relType="derivation" target="fixture-en-singer-90000443-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-singer-n"><Lemma writtenForm="singer" partOfSpeech="n"/>
  <Sense id="fixture-en-singer-90000443-n" synset="fixture-en-90000443-n"><SenseRelation relType="derivation" target="fixture-en-sing-90000449-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sister-n"><Lemma writtenForm="sister" partOfSpeech="n"/>
  <Sense id="fixture-en-sister-90000220-n" synset="fixture-en-90000220-n"><SenseRelation relType="antonym" target="fixture-en-brother-90000219-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sit-v"><Lemma writtenForm="sit" partOfSpeech="v"/><Form writtenForm="sat"/>
  <Sense id="fixture-en-sit-90000198-v" synset="fixture-en-90000198-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sit_down-v"><Lemma writtenForm="sit down" partOfSpeech="v"/>
  <Sense id="fixture-en-sit_down-90000198-v" synset="fixture-en-90000198-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-size-n"><Lemma writtenForm="size" partOfSpeech="n"/>
  <Sense id="fixture-en-size-90000007-n" synset="fixture-en-90000007-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-skillet-n"><Lemma writtenForm="skillet" partOfSpeech="n"/>
  <Sense id="fixture-en-skillet-90000149-n" synset="fixture-en-90000149-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-skin-n"><Lemma writtenForm="skin" partOfSpeech="n"/>
  <Sense id="fixture-en-skin-90000248-n" synset="fixture-en-90000248-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-skirt-n"><Lemma writtenForm="skirt" partOfSpeech="n"/>
  <Sense id="fixture-en-skirt-90000281-n" synset="fixture-en-90000281-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sky-n"><Lemma writtenForm="sky" partOfSpeech="n"/>
  <Sense id="fixture-en-sky-90000311-n" synset="fixture-en-90000311-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sleep-v"><Lemma writtenForm="sleep" partOfSpeech="v"/><Form writtenForm="slept"/>
  <Sense id="fixture-en-sleep-90000199-v" synset="fixture-en-90000199-v"><SenseRelation relType="antonym" target="fixture-en-wake-90000200-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-slow-a"><Lemma writtenForm="slow" partOfSpeech="a"/>
  <Sense id="fixture-en-slow-90000388-a" synset="fixture-en-90000388-a"><SenseRelation relType="antonym" target="fixture-en-fast-90000387-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-small-a"><Lemma writtenForm="small" partOfSpeech="a"/>
  <Sense id="fixture-en-small-90000021-a" synset="fixture-en-90000021-a"><SenseRelation relType="antonym" target="fixture-en-big-90000019-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-smell-v"><Lemma writtenForm="smell" partOfSpeech="v"/>
  <Sense id="fixture-en-smell-90000259-v" synset="fixture-en-90000259-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-snow-n"><Lemma writtenForm="snow" partOfSpeech="n"/>
  <Sense id="fixture-en-snow-90000321-n" synset="fixture-en-90000321-n"><SenseRelation relType="derivation" target="fixture-en-snow-90000327-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-snow-v"><Lemma writtenForm="snow" partOfSpeech="v"/>
  <Sense id="fixture-en-snow-90000327-v" synset="fixture-en-90000327-v"><SenseRelation relType="derivation" target="fixture-en-snow-90000321-n"/><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-soap-n"><Lemma writtenForm="soap" partOfSpeech="n"/>
  <Sense id="fixture-en-soap-90000194-n" synset="fixture-en-90000194-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sock-n"><Lemma writtenForm="sock" partOfSpeech="n"/>
  <Sense id="fixture-en-sock-90000286-n" synset="fixture-en-90000286-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sofa-n"><Lemma writtenForm="sofa" partOfSpeech="n"/>
  <Sense id="fixture-en-sofa-90000190-n" synset="fixture-en-90000190-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-soil-n"><Lemma writtenForm="soil" partOfSpeech="n"/>
  <Sense id="fixture-en-soil-90000298-n" synset="fixture-en-90000298-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-son-n"><Lemma writtenForm="son" partOfSpeech="n"/>
  <Sense id="fixture-en-son-90000217-n" synset="fixture-en-90000217-n"><SenseRelation relType="antonym" target="fixture-en-daughter-90000218-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-song-n"><Lemma writtenForm="song" partOfSpeech="n"/>
  <Sense id="fixture-en-song-90000437-n" synset="fixture-en-90000437-n"><SenseRelation relType="derivation" target="fixture-en-sing-90000449-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sorrow-n"><Lemma writtenForm="sorrow" partOfSpeech="n"/>
  <Sense id="fixture-en-sorrow-90000265-n" synset="fixture-en-90000265-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sound-n"><Lemma writtenForm="sound" partOfSpeech="n"/>
  <Sense id="fixture-en-sound-90000434-n" synset="fixture-en-90000434-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-soup-n"><Lemma writtenForm="soup" partOfSpeech="n"/>
  <Sense id="fixture-en-soup-90000103-n" synset="fixture-en-90000103-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sour-a"><Lemma writtenForm="sour" partOfSpeech="a"/>
  <Sense id="fixture-en-sour-90000145-a" synset="fixture-en-90000145-a"><SenseRelation relType="antonym" target="fixture-en-sweet-90000144-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sow-v"><Lemma writtenForm="sow" partOfSpeech="v"/><Form writtenForm="sown"/>
  <Sense id="fixture-en-sow-90000088-v" synset="fixture-en-90000088-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-speak-v"><Lemma writtenForm="speak" partOfSpeech="v"/><Form writtenForm="spoke"/><Form writtenForm="spoken"/>
  <Sense id="fixture-en-speak-90000448-v" synset="fixture-en-90000448-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-speed-n"><Lemma writtenForm="speed" partOfSpeech="n"/>
  <Sense id="fixture-en-speed-90000009-n" synset="fixture-en-90000009-n"><SenseRelation relType="derivation" target="fixture-en-fast-90000387-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-spoon-n"><Lemma writtenForm="spoon" partOfSpeech="n"/>
  <Sense id="fixture-en-spoon-90000157-n" synset="fixture-en-90000157-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-spring-n"><Lemma writtenForm="spring" partOfSpeech="n"/>
  <Sense id="fixture-en-spring-90000352-n" synset="fixture-en-90000352-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-star-n"><Lemma writtenForm="star" partOfSpeech="n"/>
  <Sense id="fixture-en-star-90000314-n" synset="fixture-en-90000314-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-station-n"><Lemma writtenForm="station" partOfSpeech="n"/>
  <Sense id="fixture-en-station-90000370-n" synset="fixture-en-90000370-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-stomach-n"><Lemma writtenForm="stomach" partOfSpeech="n"/>
  <Sense id="fixture-en-stomach-90000247-n" synset="fixture-en-90000247-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-stone-n"><Lemma writtenForm="stone" partOfSpeech="n"/>
  <Sense id="fixture-en-stone-90000167-n" synset="fixture-en-90000167-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-store-n"><Lemma writtenForm="store" partOfSpeech="n"/>
  <Sense id="fixture-en-store-90000407-n" synset="fixture-en-90000407-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-storm-n"><Lemma writtenForm="storm" partOfSpeech="n"/>
  <Sense id="fixture-en-storm-90000324-n" synset="fixture-en-90000324-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-stream-n"><Lemma writtenForm="stream" partOfSpeech="n"/>
  <Sense id="fixture-en-stream-90000309-n" synset="fixture-en-90000309-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-street-n"><Lemma writtenForm="street" partOfSpeech="n"/>
  <Sense id="fixture-en-street-90000368-n" synset="fixture-en-90000368-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-student-n"><Lemma writtenForm="student" partOfSpeech="n"/>
  <Sense id="fixture-en-student-90000420-n" synset="fixture-en-90000420-n"><SenseRelation relType="derivation" target="fixture-en-learn-90000445-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-study-v"><Lemma writtenForm="study" partOfSpeech="v"/>
  <Sense id="fixture-en-study-90000445-v" synset="fixture-en-90000445-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-substance-n"><Lemma writtenForm="substance" partOfSpeech="n"/>
  <Sense id="fixture-en-substance-90000003-n" synset="fixture-en-90000003-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sugar-n"><Lemma writtenForm="sugar" partOfSpeech="n"/>
  <Sense id="fixture-en-sugar-90000106-n" synset="fixture-en-90000106-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-summer-n"><Lemma writtenForm="summer" partOfSpeech="n"/>
  <Sense id="fixture-en-summer-90000353-n" synset="fixture-en-90000353-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sun-n"><Lemma writtenForm="sun" partOfSpeech="n"/>
  <Sense id="fixture-en-sun-90000312-n" synset="fixture-en-90000312-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-supper-n"><Lemma writtenForm="supper" partOfSpeech="n"/>
  <Sense id="fixture-en-supper-90000132-n" synset="fixture-en-90000132-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-swallow-v"><Lemma writtenForm="swallow" partOfSpeech="v"/>
  <Sense id="fixture-en-swallow-90000139-v" synset="fixture-en-90000139-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-sweet-a"><Lemma writtenForm="sweet" partOfSpeech="a"/>
  <Sense id="fixture-en-sweet-90000144-a" synset="fixture-en-90000144-a"><SenseRelation relType="antonym" target="fixture-en-sour-90000145-a"/><SenseRelation relType="antonym" target="fixture-en-bitter-90000146-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-swim-v"><Lemma writtenForm="swim" partOfSpeech="v"/><Form writtenForm="swam"/><Form writtenForm="swum"/>
  <Sense id="fixture-en-swim-90000382-v" synset="fixture-en-90000382-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-table-n"><Lemma writtenForm="table" partOfSpeech="n"/>
  <Sense id="fixture-en-table-90000188-n" synset="fixture-en-90000188-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tail-n"><Lemma writtenForm="tail" partOfSpeech="n"/>
  <Sense id="fixture-en-tail-90000056-n" synset="fixture-en-90000056-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-talk-v"><Lemma writtenForm="talk" partOfSpeech="v"/>
  <Sense id="fixture-en-talk-90000448-v" synset="fixture-en-90000448-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tame-a"><Lemma writtenForm="tame" partOfSpeech="a"/>
  <Sense id="fixture-en-tame-90000069-a" synset="fixture-en-90000069-a"><SenseRelation relType="antonym" target="fixture-en-wild-90000068-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-taste-n"><Lemma writtenForm="taste" partOfSpeech="n"/>
  <Sense id="fixture-en-taste-90000135-n" synset="fixture-en-90000135-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tea-n"><Lemma writtenForm="tea" partOfSpeech="n"/>
  <Sense id="fixture-en-tea-90000125-n" synset="fixture-en-90000125-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-teach-v"><Lemma writtenForm="teach" partOfSpeech="v"/><Form writtenForm="taught"/>
  <Sense id="fixture-en-teach-90000444-v" synset="fixture-en-90000444-v"><SenseRelation relType="derivation" target="fixture-en-teacher-90000419-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-teacher-n"><Lemma writtenForm="teacher" partOfSpeech="n"/>
  <Sense id="fixture-en-teacher-90000419-n" synset="fixture-en-90000419-n"><SenseRelation relType="derivation" target="fixture-en-teach-90000444-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-temperature-n"><Lemma writtenForm="temperature" partOfSpeech="n"/>
  <Sense id="fixture-en-temperature-90000008-n" synset="fixture-en-90000008-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-thaw-v"><Lemma writtenForm="thaw" partOfSpeech="v"/>
  <Sense id="fixture-en-thaw-90000329-v" synset="fixture-en-90000329-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-thing-n"><Lemma writtenForm="thing" partOfSpeech="n"/>
  <Sense id="fixture-en-thing-90000001-n" synset="fixture-en-90000001-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-thirst-n"><Lemma writtenForm="thirst" partOfSpeech="n"/>
  <Sense id="fixture-en-thirst-90000134-n" synset="fixture-en-90000134-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-timber-n"><Lemma writtenForm="timber" partOfSpeech="n"/>
  <Sense id="fixture-en-timber-90000166-n" synset="fixture-en-90000166-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-time-n"><Lemma writtenForm="time" partOfSpeech="n"/>
  <Sense id="fixture-en-time-90000340-n" synset="fixture-en-90000340-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tiny-a"><Lemma writtenForm="tiny" partOfSpeech="a"/>
  <Sense id="fixture-en-tiny-90000022-a" synset="fixture-en-90000022-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tomato-n"><Lemma writtenForm="tomato" partOfSpeech="n"/><Form writtenForm="tomatoes"/>
  <Sense id="fixture-en-tomato-90000120-n" synset="fixture-en-90000120-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tongue-n"><Lemma writtenForm="tongue" partOfSpeech="n"/>
  <Sense id="fixture-en-tongue-90000237-n" synset="fixture-en-90000237-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-tongue-90000430-n" synset="fixture-en-90000430-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tool-n"><Lemma writtenForm="tool" partOfSpeech="n"/>
  <Sense id="fixture-en-tool-90000147-n" synset="fixture-en-90000147-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tooth-n"><Lemma writtenForm="tooth" partOfSpeech="n"/><Form writtenForm="teeth"/>
  <Sense id="fixture-en-tooth-90000236-n" synset="fixture-en-90000236-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-town-n"><Lemma writtenForm="town" partOfSpeech="n"/>
  <Sense id="fixture-en-town-90000373-n" synset="fixture-en-90000373-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-train-n"><Lemma writtenForm="train" partOfSpeech="n"/>
  <Sense id="fixture-en-train-90000361-n" synset="fixture-en-90000361-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-travel-v"><Lemma writtenForm="travel" partOfSpeech="v"/>
  <Sense id="fixture-en-travel-90000377-v" synset="fixture-en-90000377-v"><SenseRelation relType="derivation" target="fixture-en-journey-90000375-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-tree-n"><Lemma writtenForm="tree" partOfSpeech="n"/>
  <Sense id="fixture-en-tree-90000071-n" synset="fixture-en-90000071-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-trip-n"><Lemma writtenForm="trip" partOfSpeech="n"/>
  <Sense id="fixture-en-trip-90000375-n" synset="fixture-en-90000375-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-trousers-n"><Lemma writtenForm="trousers" partOfSpeech="n"/>
  <Sense id="fixture-en-trousers-90000280-n" synset="fixture-en-90000280-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-truck-n"><Lemma writtenForm="truck" partOfSpeech="n"/>
  <Sense id="fixture-en-truck-90000359-n" synset="fixture-en-90000359-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-trunk-n"><Lemma writtenForm="trunk" partOfSpeech="n"/>
  <Sense id="fixture-en-trunk-90000075-n" synset="fixture-en-90000075-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-unhappy-a"><Lemma writtenForm="unhappy" partOfSpeech="a"/>
  <Sense id="fixture-en-unhappy-90000274-a" synset="fixture-en-90000274-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-utensil-n"><Lemma writtenForm="utensil" partOfSpeech="n"/>
  <Sense id="fixture-en-utensil-90000147-n" synset="fixture-en-90000147-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-valley-n"><Lemma writtenForm="valley" partOfSpeech="n"/>
  <Sense id="fixture-en-valley-90000301-n" synset="fixture-en-90000301-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-vegetable-n"><Lemma writtenForm="vegetable" partOfSpeech="n"/>
  <Sense id="fixture-en-vegetable-90000116-n" synset="fixture-en-90000116-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-vehicle-n"><Lemma writtenForm="vehicle" partOfSpeech="n"/>
  <Sense id="fixture-en-vehicle-90000356-n" synset="fixture-en-90000356-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-velocity-n"><Lemma writtenForm="velocity" partOfSpeech="n"/>
  <Sense id="fixture-en-velocity-90000009-n" synset="fixture-en-90000009-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-village-n"><Lemma writtenForm="village" partOfSpeech="n"/>
  <Sense id="fixture-en-village-90000374-n" synset="fixture-en-90000374-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-voice-n"><Lemma writtenForm="voice" partOfSpeech="n"/>
  <Sense id="fixture-en-voice-90000435-n" synset="fixture-en-90000435-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wage-n"><Lemma writtenForm="wage" partOfSpeech="n"/>
  <Sense id="fixture-en-wage-90000402-n" synset="fixture-en-90000402-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wake-v"><Lemma writtenForm="wake" partOfSpeech="v"/><Form writtenForm="woke"/><Form writtenForm="woken"/>
  <Sense id="fixture-en-wake-90000200-v" synset="fixture-en-90000200-v"><SenseRelation relType="antonym" target="fixture-en-sleep-90000199-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wake_up-v"><Lemma writtenForm="wake up" partOfSpeech="v"/>
  <Sense id="fixture-en-wake_up-90000200-v" synset="fixture-en-90000200-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-walk-v"><Lemma writtenForm="walk" partOfSpeech="v"/>
  <Sense id="fixture-en-walk-90000378-v" synset="fixture-en-90000378-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wall-n"><Lemma writtenForm="wall" partOfSpeech="n"/>
  <Sense id="fixture-en-wall-90000183-n" synset="fixture-en-90000183-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-warm-a"><Lemma writtenForm="warm" partOfSpeech="a"/>
  <Sense id="fixture-en-warm-90000333-a" synset="fixture-en-90000333-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-warmth-n"><Lemma writtenForm="warmth" partOfSpeech="n"/>
  <Sense id="fixture-en-warmth-90000325-n" synset="fixture-en-90000325-n"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wash-v"><Lemma writtenForm="wash" partOfSpeech="v"/>
  <Sense id="fixture-en-wash-90000202-v" synset="fixture-en-90000202-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-watch-n"><Lemma writtenForm="watch" partOfSpeech="n"/>
  <Sense id="fixture-en-watch-90000341-n" synset="fixture-en-90000341-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-watch-v"><Lemma writtenForm="watch" partOfSpeech="v"/>
  <Sense id="fixture-en-watch-90000257-v" synset="fixture-en-90000257-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-water-n"><Lemma writtenForm="water" partOfSpeech="n"/>
  <Sense id="fixture-en-water-90000122-n" synset="fixture-en-90000122-n"><SenseRelation relType="derivation" target="fixture-en-water-90000089-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-water-v"><Lemma writtenForm="water" partOfSpeech="v"/>
  <Sense id="fixture-en-water-90000089-v" synset="fixture-en-90000089-v"><SenseRelation relType="derivation" target="fixture-en-water-90000122-n"/><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wave-n"><Lemma writtenForm="wave" partOfSpeech="n"/>
  <Sense id="fixture-en-wave-90000310-n" synset="fixture-en-90000310-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wealthy-a"><Lemma writtenForm="wealthy" partOfSpeech="a"/>
  <Sense id="fixture-en-wealthy-90000414-a" synset="fixture-en-90000414-a"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wear-v"><Lemma writtenForm="wear" partOfSpeech="v"/><Form writtenForm="wore"/><Form writtenForm="worn"/>
  <Sense id="fixture-en-wear-90000287-v" synset="fixture-en-90000287-v"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-weather-n"><Lemma writtenForm="weather" partOfSpeech="n"/>
  <Sense id="fixture-en-weather-90000318-n" synset="fixture-en-90000318-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wed-v"><Lemma writtenForm="wed" partOfSpeech="v"/>
  <Sense id="fixture-en-wed-90000227-v" synset="fixture-en-90000227-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-week-n"><Lemma writtenForm="week" partOfSpeech="n"/>
  <Sense id="fixture-en-week-90000348-n" synset="fixture-en-90000348-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-weep-v"><Lemma writtenForm="weep" partOfSpeech="v"/><Form writtenForm="wept"/>
  <Sense id="fixture-en-weep-90000272-v" synset="fixture-en-90000272-v"><Count>5</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-weight-n"><Lemma writtenForm="weight" partOfSpeech="n"/>
  <Sense id="fixture-en-weight-90000010-n" synset="fixture-en-90000010-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wet-a"><Lemma writtenForm="wet" partOfSpeech="a"/>
  <Sense id="fixture-en-wet-90000336-a" synset="fixture-en-90000336-a"><SenseRelation relType="antonym" target="fixture-en-dry-90000337-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-whale-n"><Lemma writtenForm="whale" partOfSpeech="n"/>
  <Sense id="fixture-en-whale-90000061-n" synset="fixture-en-90000061-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wheat-n"><Lemma writtenForm="wheat" partOfSpeech="n"/>
  <Sense id="fixture-en-wheat-90000084-n" synset="fixture-en-90000084-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wheel-n"><Lemma writtenForm="wheel" partOfSpeech="n"/>
  <Sense id="fixture-en-wheel-90000365-n" synset="fixture-en-90000365-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-white-a"><Lemma writtenForm="white" partOfSpeech="a"/>
  <Sense id="fixture-en-white-90000295-a" synset="fixture-en-90000295-a"><SenseRelation relType="antonym" target="fixture-en-black-90000296-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wife-n"><Lemma writtenForm="wife" partOfSpeech="n"/><Form writtenForm="wives"/>
  <Sense id="fixture-en-wife-90000224-n" synset="fixture-en-90000224-n"><SenseRelation relType="antonym" target="fixture-en-husband-90000223-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wild-a"><Lemma writtenForm="wild" partOfSpeech="a"/>
  <Sense id="fixture-en-wild-90000068-a" synset="fixture-en-90000068-a"><SenseRelation relType="antonym" target="fixture-en-tame-90000069-a"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wind-n"><Lemma writtenForm="wind" partOfSpeech="n"/>
  <Sense id="fixture-en-wind-90000323-n" synset="fixture-en-90000323-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-window-n"><Lemma writtenForm="window" partOfSpeech="n"/>
  <Sense id="fixture-en-window-90000182-n" synset="fixture-en-90000182-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wine-n"><Lemma writtenForm="wine" partOfSpeech="n"/>
  <Sense id="fixture-en-wine-90000127-n" synset="fixture-en-90000127-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wing-n"><Lemma writtenForm="wing" partOfSpeech="n"/>
  <Sense id="fixture-en-wing-90000053-n" synset="fixture-en-90000053-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-winter-n"><Lemma writtenForm="winter" partOfSpeech="n"/>
  <Sense id="fixture-en-winter-90000355-n" synset="fixture-en-90000355-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wolf-n"><Lemma writtenForm="wolf" partOfSpeech="n"/><Form writtenForm="wolves"/>
  <Sense id="fixture-en-wolf-90000034-n" synset="fixture-en-90000034-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-woman-n"><Lemma writtenForm="woman" partOfSpeech="n"/><Form writtenForm="women"/>
  <Sense id="fixture-en-woman-90000207-n" synset="fixture-en-90000207-n"><SenseRelation relType="antonym" target="fixture-en-man-90000206-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wood-n"><Lemma writtenForm="wood" partOfSpeech="n"/>
  <Sense id="fixture-en-wood-90000166-n" synset="fixture-en-90000166-n"><Count>20</Count></Sense>
  <Sense id="fixture-en-wood-90000074-n" synset="fixture-en-90000074-n"><Count>1</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-wool-n"><Lemma writtenForm="wool" partOfSpeech="n"/>
  <Sense id="fixture-en-wool-90000277-n" synset="fixture-en-90000277-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-word-n"><Lemma writtenForm="word" partOfSpeech="n"/>
  <Sense id="fixture-en-word-90000431-n" synset="fixture-en-90000431-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-work-n"><Lemma writtenForm="work" partOfSpeech="n"/>
  <Sense id="fixture-en-work-90000389-n" synset="fixture-en-90000389-n"><SenseRelation relType="derivation" target="fixture-en-work-90000410-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-work-v"><Lemma writtenForm="work" partOfSpeech="v"/>
  <Sense id="fixture-en-work-90000410-v" synset="fixture-en-90000410-v"><SenseRelation relType="derivation" target="fixture-en-work-90000389-n"/><SenseRelation relType="derivation" target="fixture-en-worker-90000390-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-worker-n"><Lemma writtenForm="worker" partOfSpeech="n"/>
  <Sense id="fixture-en-worker-90000390-n" synset="fixture-en-90000390-n"><SenseRelation relType="derivation" target="fixture-en-work-90000410-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-write-v"><Lemma writtenForm="write" partOfSpeech="v"/><Form writtenForm="wrote"/><Form writtenForm="written"/>
  <Sense id="fixture-en-write-90000447-v" synset="fixture-en-90000447-v"><SenseRelation relType="derivation" target="fixture-en-writer-90000433-n"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-writer-n"><Lemma writtenForm="writer" partOfSpeech="n"/>
  <Sense id="fixture-en-writer-90000433-n" synset="fixture-en-90000433-n"><SenseRelation relType="derivation" target="fixture-en-write-90000447-v"/><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-year-n"><Lemma writtenForm="year" partOfSpeech="n"/>
  <Sense id="fixture-en-year-90000350-n" synset="fixture-en-90000350-n"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-yellow-a"><Lemma writtenForm="yellow" partOfSpeech="a"/>
  <Sense id="fixture-en-yellow-90000292-a" synset="fixture-en-90000292-a"><Count>20</Count></Sense></LexicalEntry>
<LexicalEntry id="fixture-en-young-a"><Lemma writtenForm="young" partOfSpeech="a"/>
  <Sense id="fixture-en-young-90000026-a" synset="fixture-en-90000026-a"><SenseRelation relType="antonym" target="fixture-en-old-90000025-a"/><Count>20</Count></Sense></LexicalEntry>
<Synset id="fixture-en-90000001-n" ili="fixture-1" partOfSpeech="n"><Definition>anything that a person can see or touch</Definition></Synset>
<Synset id="fixture-en-90000002-n" ili="fixture-2" partOfSpeech="n"><Definition>a thing that can live, grow and die</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000003-n" ili="fixture-3" partOfSpeech="n"><Definition>the matter that a thing is made of</Definition></Synset>
<Synset id="fixture-en-90000004-n" ili="fixture-4" partOfSpeech="n"><Definition>where a person or a thing is</Definition></Synset>
<Synset id="fixture-en-90000005-n" ili="fixture-5" partOfSpeech="n"><Definition>a number of people or things together</Definition></Synset>
<Synset id="fixture-en-90000006-n" ili="fixture-6" partOfSpeech="n"><Definition>a word or sign used to count things</Definition></Synset>
<Synset id="fixture-en-90000007-n" ili="fixture-7" partOfSpeech="n"><Definition>how big or small a thing is</Definition></Synset>
<Synset id="fixture-en-90000008-n" ili="fixture-8" partOfSpeech="n"><Definition>how hot or cold a thing is</Definition></Synset>
<Synset id="fixture-en-90000009-n" ili="fixture-9" partOfSpeech="n"><Definition>how fast or slow a thing moves</Definition></Synset>
<Synset id="fixture-en-90000010-n" ili="fixture-10" partOfSpeech="n"><Definition>how heavy a thing is</Definition></Synset>
<Synset id="fixture-en-90000011-n" ili="fixture-11" partOfSpeech="n"><Definition>how old a person is, in years</Definition></Synset>
<Synset id="fixture-en-90000012-n" ili="fixture-12" partOfSpeech="n"><Definition>the time between birth and death</Definition></Synset>
<Synset id="fixture-en-90000013-n" ili="fixture-13" partOfSpeech="n"><Definition>the end of life</Definition></Synset>
<Synset id="fixture-en-90000014-n" ili="fixture-14" partOfSpeech="n"><Definition>the start of the life of a baby</Definition></Synset>
<Synset id="fixture-en-90000015-v" ili="fixture-15" partOfSpeech="v"><Definition>to have life; to breathe and grow</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000260-v"/></Synset>
<Synset id="fixture-en-90000016-v" ili="fixture-16" partOfSpeech="v"><Definition>to come to the end of life</Definition></Synset>
<Synset id="fixture-en-90000017-v" ili="fixture-17" partOfSpeech="v"><Definition>to become big, as a child or a plant does</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000015-v"/></Synset>
<Synset id="fixture-en-90000018-v" ili="fixture-18" partOfSpeech="v"><Definition>to bring a new thing into the world by work</Definition></Synset>
<Synset id="fixture-en-90000019-a" ili="fixture-19" partOfSpeech="a"><Definition>great in size</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000007-n"/></Synset>
<Synset id="fixture-en-90000020-a" ili="fixture-20" partOfSpeech="a"><Definition>very big in size</Definition>
  <SynsetRelation relType="similar" target="fixture-en-90000019-a"/></Synset>
<Synset id="fixture-en-90000021-a" ili="fixture-21" partOfSpeech="a"><Definition>not great in size</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000007-n"/></Synset>
<Synset id="fixture-en-90000022-a" ili="fixture-22" partOfSpeech="a"><Definition>very small in size</Definition>
  <SynsetRelation relType="similar" target="fixture-en-90000021-a"/></Synset>
<Synset id="fixture-en-90000023-a" ili="fixture-23" partOfSpeech="a"><Definition>of great weight, and hard to carry</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000010-n"/></Synset>
<Synset id="fixture-en-90000024-a" ili="fixture-24" partOfSpeech="a"><Definition>of little weight, and easy to carry</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000010-n"/></Synset>
<Synset id="fixture-en-90000025-a" ili="fixture-25" partOfSpeech="a"><Definition>of great age</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000011-n"/></Synset>
<Synset id="fixture-en-90000026-a" ili="fixture-26" partOfSpeech="a"><Definition>of little age, like a child</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000011-n"/></Synset>
<Synset id="fixture-en-90000027-n" ili="fixture-27" partOfSpeech="n"><Definition>a living thing that can move and must eat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000002-n"/></Synset>
<Synset id="fixture-en-90000028-n" ili="fixture-28" partOfSpeech="n"><Definition>an animal with fur that feeds its young on milk</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000029-n" ili="fixture-29" partOfSpeech="n"><Definition>an animal, such as a dog or a cat, that lives in a house</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000030-n" ili="fixture-30" partOfSpeech="n"><Definition>a pet that barks and guards the house, kin to the wolf</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000029-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000031-n" ili="fixture-31" partOfSpeech="n"><Definition>a young dog</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000030-n"/></Synset>
<Synset id="fixture-en-90000032-n" ili="fixture-32" partOfSpeech="n"><Definition>a small pet with soft fur that hunts mice</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000029-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000033-n" ili="fixture-33" partOfSpeech="n"><Definition>a young cat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000032-n"/></Synset>
<Synset id="fixture-en-90000034-n" ili="fixture-34" partOfSpeech="n"><Definition>a wild animal like a big dog that hunts in the forest</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000035-n" ili="fixture-35" partOfSpeech="n"><Definition>a wild animal like a small wolf, with red fur and a long tail</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000036-n" ili="fixture-36" partOfSpeech="n"><Definition>a big wild cat that hunts in a group</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000037-n" ili="fixture-37" partOfSpeech="n"><Definition>a heavy wild animal of the forest that eats honey</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000038-n" ili="fixture-38" partOfSpeech="n"><Definition>a tiny animal with a long tail that a cat hunts</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000039-n" ili="fixture-39" partOfSpeech="n"><Definition>a small animal with long ears that jumps and eats carrots</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000040-n" ili="fixture-40" partOfSpeech="n"><Definition>the animals that a farmer keeps on a farm</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000041-n" ili="fixture-41" partOfSpeech="n"><Definition>a big farm animal that people ride</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000042-n" ili="fixture-42" partOfSpeech="n"><Definition>a farm animal like a small horse with long ears</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/></Synset>
<Synset id="fixture-en-90000043-n" ili="fixture-43" partOfSpeech="n"><Definition>a big farm animal that eats grass and gives milk</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000044-n" ili="fixture-44" partOfSpeech="n"><Definition>a farm animal that eats grass and gives wool</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/></Synset>
<Synset id="fixture-en-90000045-n" ili="fixture-45" partOfSpeech="n"><Definition>a farm animal like a sheep that climbs mountains</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/></Synset>
<Synset id="fixture-en-90000046-n" ili="fixture-46" partOfSpeech="n"><Definition>a fat farm animal kept for meat such as ham</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000040-n"/></Synset>
<Synset id="fixture-en-90000047-n" ili="fixture-47" partOfSpeech="n"><Definition>a group of sheep, goats or cows</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000005-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000044-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000045-n"/></Synset>
<Synset id="fixture-en-90000048-n" ili="fixture-48" partOfSpeech="n"><Definition>an animal with wings and feathers that lays eggs</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000049-n" ili="fixture-49" partOfSpeech="n"><Definition>a farm bird that lays the eggs that people eat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000048-n"/></Synset>
<Synset id="fixture-en-90000050-n" ili="fixture-50" partOfSpeech="n"><Definition>a bird that swims on a lake or river</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000048-n"/></Synset>
<Synset id="fixture-en-90000051-n" ili="fixture-51" partOfSpeech="n"><Definition>a big bird that flies over mountains and hunts rabbits</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000048-n"/></Synset>
<Synset id="fixture-en-90000052-n" ili="fixture-52" partOfSpeech="n"><Definition>a bird with big eyes that hunts at night</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000048-n"/></Synset>
<Synset id="fixture-en-90000053-n" ili="fixture-53" partOfSpeech="n"><Definition>the part with which a bird or an insect flies</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000048-n"/></Synset>
<Synset id="fixture-en-90000054-n" ili="fixture-54" partOfSpeech="n"><Definition>one of the light things that cover a bird</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000053-n"/></Synset>
<Synset id="fixture-en-90000055-n" ili="fixture-55" partOfSpeech="n"><Definition>what a bird builds in a tree for its eggs</Definition></Synset>
<Synset id="fixture-en-90000056-n" ili="fixture-56" partOfSpeech="n"><Definition>the part at the end of the body of a dog, horse or fish</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000057-n" ili="fixture-57" partOfSpeech="n"><Definition>the soft hair of an animal such as a cat or fox</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000058-n" ili="fixture-58" partOfSpeech="n"><Definition>an animal that lives and swims in water</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000059-n" ili="fixture-59" partOfSpeech="n"><Definition>a fish that swims from the sea up a river</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000058-n"/></Synset>
<Synset id="fixture-en-90000060-n" ili="fixture-60" partOfSpeech="n"><Definition>a big sea fish with many teeth</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000058-n"/></Synset>
<Synset id="fixture-en-90000061-n" ili="fixture-61" partOfSpeech="n"><Definition>a huge mammal that swims in the sea like a fish</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000028-n"/></Synset>
<Synset id="fixture-en-90000062-n" ili="fixture-62" partOfSpeech="n"><Definition>a tiny animal with six legs</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000027-n"/></Synset>
<Synset id="fixture-en-90000063-n" ili="fixture-63" partOfSpeech="n"><Definition>an insect that visits flowers and makes honey</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000062-n"/></Synset>
<Synset id="fixture-en-90000064-n" ili="fixture-64" partOfSpeech="n"><Definition>an insect that lives in a big group under the soil</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000062-n"/></Synset>
<Synset id="fixture-en-90000065-n" ili="fixture-65" partOfSpeech="n"><Definition>an insect with big wings of many colours</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000062-n"/></Synset>
<Synset id="fixture-en-90000066-v" ili="fixture-66" partOfSpeech="v"><Definition>to make the sound of a dog</Definition></Synset>
<Synset id="fixture-en-90000067-v" ili="fixture-67" partOfSpeech="v"><Definition>to follow a wild animal and catch it for food</Definition></Synset>
<Synset id="fixture-en-90000068-a" ili="fixture-68" partOfSpeech="a"><Definition>of an animal: living in the forest, far from people</Definition></Synset>
<Synset id="fixture-en-90000069-a" ili="fixture-69" partOfSpeech="a"><Definition>of an animal: living with people, as a pet or on a farm</Definition></Synset>
<Synset id="fixture-en-90000070-n" ili="fixture-70" partOfSpeech="n"><Definition>a living thing with roots and leaves that grows in soil</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000002-n"/></Synset>
<Synset id="fixture-en-90000071-n" ili="fixture-71" partOfSpeech="n"><Definition>a big plant with a trunk of wood and many branches</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000072-n" ili="fixture-72" partOfSpeech="n"><Definition>a tree with hard wood that lives many years</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000071-n"/></Synset>
<Synset id="fixture-en-90000073-n" ili="fixture-73" partOfSpeech="n"><Definition>a tree of the mountains whose leaves stay green in winter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000071-n"/></Synset>
<Synset id="fixture-en-90000074-n" ili="fixture-74" partOfSpeech="n"><Definition>a place where many trees grow</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000071-n"/></Synset>
<Synset id="fixture-en-90000075-n" ili="fixture-75" partOfSpeech="n"><Definition>the thick part of a tree between its roots and branches</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000071-n"/></Synset>
<Synset id="fixture-en-90000076-n" ili="fixture-76" partOfSpeech="n"><Definition>a part that grows from the trunk of a tree and has leaves</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000071-n"/></Synset>
<Synset id="fixture-en-90000077-n" ili="fixture-77" partOfSpeech="n"><Definition>a flat green part of a plant or tree</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000078-n" ili="fixture-78" partOfSpeech="n"><Definition>the part of a plant that takes water from the soil</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000079-n" ili="fixture-79" partOfSpeech="n"><Definition>the small part of a fruit from which a new plant grows</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000080-n" ili="fixture-80" partOfSpeech="n"><Definition>the part of a plant that has bright colours and makes seeds</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000081-n" ili="fixture-81" partOfSpeech="n"><Definition>a red garden flower with a sweet smell</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000080-n"/></Synset>
<Synset id="fixture-en-90000082-n" ili="fixture-82" partOfSpeech="n"><Definition>a small white and yellow flower that grows in the grass</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000080-n"/></Synset>
<Synset id="fixture-en-90000083-n" ili="fixture-83" partOfSpeech="n"><Definition>the low green plant that covers a field</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000084-n" ili="fixture-84" partOfSpeech="n"><Definition>a plant like grass whose seeds give flour</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000070-n"/></Synset>
<Synset id="fixture-en-90000085-n" ili="fixture-85" partOfSpeech="n"><Definition>a place beside a house where flowers grow</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000086-n" ili="fixture-86" partOfSpeech="n"><Definition>a piece of land on a farm, for grass or wheat</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000087-n"/></Synset>
<Synset id="fixture-en-90000087-n" ili="fixture-87" partOfSpeech="n"><Definition>a place where a farmer grows food and keeps livestock</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000088-v" ili="fixture-88" partOfSpeech="v"><Definition>to put seeds in the soil</Definition>
  <SynsetRelation relType="causes" target="fixture-en-90000017-v"/></Synset>
<Synset id="fixture-en-90000089-v" ili="fixture-89" partOfSpeech="v"><Definition>to give water to a plant or a garden</Definition></Synset>
<Synset id="fixture-en-90000090-n" ili="fixture-90" partOfSpeech="n"><Definition>what people and animals eat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000091-n" ili="fixture-91" partOfSpeech="n"><Definition>a food that a baker makes from flour and bakes in an oven</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000095-n"/></Synset>
<Synset id="fixture-en-90000092-n" ili="fixture-92" partOfSpeech="n"><Definition>a sweet food baked from flour, eggs, butter and sugar</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000095-n"/></Synset>
<Synset id="fixture-en-90000093-n" ili="fixture-93" partOfSpeech="n"><Definition>bread with ham or cheese inside</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000091-n"/></Synset>
<Synset id="fixture-en-90000094-n" ili="fixture-94" partOfSpeech="n"><Definition>a sandwich of hot meat in long soft bread</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000093-n"/></Synset>
<Synset id="fixture-en-90000095-n" ili="fixture-95" partOfSpeech="n"><Definition>the white powder from wheat that bread is made of</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000096-n" ili="fixture-96" partOfSpeech="n"><Definition>a food made from the milk of cows, sheep or goats</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000123-n"/></Synset>
<Synset id="fixture-en-90000097-n" ili="fixture-97" partOfSpeech="n"><Definition>a soft yellow food made from milk and put on bread</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000123-n"/></Synset>
<Synset id="fixture-en-90000098-n" ili="fixture-98" partOfSpeech="n"><Definition>a round food that a hen lays</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000099-n" ili="fixture-99" partOfSpeech="n"><Definition>the part of an animal that is cooked as food</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000100-n" ili="fixture-100" partOfSpeech="n"><Definition>meat from the leg of a pig, kept with salt</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000099-n"/></Synset>
<Synset id="fixture-en-90000101-n" ili="fixture-101" partOfSpeech="n"><Definition>the white meat of a farm bird</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000099-n"/></Synset>
<Synset id="fixture-en-90000102-n" ili="fixture-102" partOfSpeech="n"><Definition>food from the sea or a river, such as salmon</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000103-n" ili="fixture-103" partOfSpeech="n"><Definition>a hot liquid food of vegetables or meat, eaten with a spoon</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000104-n" ili="fixture-104" partOfSpeech="n"><Definition>small white seeds that are boiled as food</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000105-n" ili="fixture-105" partOfSpeech="n"><Definition>a cold sweet food made from milk and sugar</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000106-n" ili="fixture-106" partOfSpeech="n"><Definition>a sweet white substance put in coffee and cakes</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000107-n" ili="fixture-107" partOfSpeech="n"><Definition>a white substance from the sea that gives food taste</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000108-n" ili="fixture-108" partOfSpeech="n"><Definition>a sweet food that bees make</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000109-n" ili="fixture-109" partOfSpeech="n"><Definition>a liquid for frying food in a pan</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000110-n" ili="fixture-110" partOfSpeech="n"><Definition>a sweet food with seeds that grows on a tree</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000111-n" ili="fixture-111" partOfSpeech="n"><Definition>a round fruit with red or green skin</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000110-n"/></Synset>
<Synset id="fixture-en-90000112-n" ili="fixture-112" partOfSpeech="n"><Definition>a sweet green fruit like a long apple</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000110-n"/></Synset>
<Synset id="fixture-en-90000113-n" ili="fixture-113" partOfSpeech="n"><Definition>a round sweet fruit full of juice</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000110-n"/></Synset>
<Synset id="fixture-en-90000114-n" ili="fixture-114" partOfSpeech="n"><Definition>a sour yellow fruit like an orange</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000110-n"/></Synset>
<Synset id="fixture-en-90000115-n" ili="fixture-115" partOfSpeech="n"><Definition>a small fruit from which wine is made</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000110-n"/></Synset>
<Synset id="fixture-en-90000116-n" ili="fixture-116" partOfSpeech="n"><Definition>a plant that is cooked as food or put in soup</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000117-n" ili="fixture-117" partOfSpeech="n"><Definition>a round vegetable that grows under the soil, and is fried or boiled</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000116-n"/></Synset>
<Synset id="fixture-en-90000118-n" ili="fixture-118" partOfSpeech="n"><Definition>a long root eaten as a vegetable</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000116-n"/></Synset>
<Synset id="fixture-en-90000119-n" ili="fixture-119" partOfSpeech="n"><Definition>a vegetable with a strong smell that makes the cook cry</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000116-n"/></Synset>
<Synset id="fixture-en-90000120-n" ili="fixture-120" partOfSpeech="n"><Definition>a soft red vegetable full of juice</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000116-n"/></Synset>
<Synset id="fixture-en-90000121-n" ili="fixture-121" partOfSpeech="n"><Definition>a liquid that people drink from a glass or cup</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000165-n"/></Synset>
<Synset id="fixture-en-90000122-n" ili="fixture-122" partOfSpeech="n"><Definition>the clear liquid of rain and rivers that people drink</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000165-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000123-n" ili="fixture-123" partOfSpeech="n"><Definition>a white drink that comes from cows</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000124-n" ili="fixture-124" partOfSpeech="n"><Definition>a hot bitter drink taken at breakfast</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000125-n" ili="fixture-125" partOfSpeech="n"><Definition>a hot drink of leaves in boiled water, taken in a cup</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000126-n" ili="fixture-126" partOfSpeech="n"><Definition>a drink pressed from fruit</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000127-n" ili="fixture-127" partOfSpeech="n"><Definition>a red or white drink made from grapes and kept in bottles</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000115-n"/></Synset>
<Synset id="fixture-en-90000128-n" ili="fixture-128" partOfSpeech="n"><Definition>a cold bitter drink, weaker than wine</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000121-n"/></Synset>
<Synset id="fixture-en-90000129-n" ili="fixture-129" partOfSpeech="n"><Definition>the food that people eat at the table at one time</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000090-n"/></Synset>
<Synset id="fixture-en-90000130-n" ili="fixture-130" partOfSpeech="n"><Definition>the meal of the morning</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000129-n"/></Synset>
<Synset id="fixture-en-90000131-n" ili="fixture-131" partOfSpeech="n"><Definition>the meal in the middle of the day</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000129-n"/></Synset>
<Synset id="fixture-en-90000132-n" ili="fixture-132" partOfSpeech="n"><Definition>the meal of the evening</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000129-n"/></Synset>
<Synset id="fixture-en-90000133-n" ili="fixture-133" partOfSpeech="n"><Definition>the need to eat food</Definition></Synset>
<Synset id="fixture-en-90000134-n" ili="fixture-134" partOfSpeech="n"><Definition>the need to drink water</Definition></Synset>
<Synset id="fixture-en-90000135-n" ili="fixture-135" partOfSpeech="n"><Definition>what the tongue tells of food: sweet, sour or bitter</Definition></Synset>
<Synset id="fixture-en-90000136-v" ili="fixture-136" partOfSpeech="v"><Definition>to take food into the mouth and swallow it</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000138-v"/>
  <SynsetRelation relType="entails" target="fixture-en-90000139-v"/></Synset>
<Synset id="fixture-en-90000137-v" ili="fixture-137" partOfSpeech="v"><Definition>to take water or another liquid into the mouth and swallow it</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000139-v"/></Synset>
<Synset id="fixture-en-90000138-v" ili="fixture-138" partOfSpeech="v"><Definition>to break food with the teeth</Definition></Synset>
<Synset id="fixture-en-90000139-v" ili="fixture-139" partOfSpeech="v"><Definition>to send food from the mouth to the stomach</Definition></Synset>
<Synset id="fixture-en-90000140-v" ili="fixture-140" partOfSpeech="v"><Definition>to make a meal with heat in the kitchen</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000018-v"/></Synset>
<Synset id="fixture-en-90000141-v" ili="fixture-141" partOfSpeech="v"><Definition>to cook bread or cake in an oven</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000140-v"/></Synset>
<Synset id="fixture-en-90000142-v" ili="fixture-142" partOfSpeech="v"><Definition>to cook in a pan with hot oil</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000140-v"/></Synset>
<Synset id="fixture-en-90000143-v" ili="fixture-143" partOfSpeech="v"><Definition>to cook in a pot of very hot water</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000140-v"/></Synset>
<Synset id="fixture-en-90000144-a" ili="fixture-144" partOfSpeech="a"><Definition>with the taste of sugar or honey</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000135-n"/></Synset>
<Synset id="fixture-en-90000145-a" ili="fixture-145" partOfSpeech="a"><Definition>with the taste of a lemon</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000135-n"/></Synset>
<Synset id="fixture-en-90000146-a" ili="fixture-146" partOfSpeech="a"><Definition>with the taste of coffee without sugar</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000135-n"/></Synset>
<Synset id="fixture-en-90000147-n" ili="fixture-147" partOfSpeech="n"><Definition>a thing held in the hand to do work</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000148-n" ili="fixture-148" partOfSpeech="n"><Definition>a thing that holds food, liquid or other things</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000149-n" ili="fixture-149" partOfSpeech="n"><Definition>a flat metal container for frying in the kitchen</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/></Synset>
<Synset id="fixture-en-90000150-n" ili="fixture-150" partOfSpeech="n"><Definition>a deep container, like a pan, for boiling soup</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/></Synset>
<Synset id="fixture-en-90000151-n" ili="fixture-151" partOfSpeech="n"><Definition>a flat container from which a meal is eaten with knife and fork</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/></Synset>
<Synset id="fixture-en-90000152-n" ili="fixture-152" partOfSpeech="n"><Definition>a small container for drinking coffee or tea</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/></Synset>
<Synset id="fixture-en-90000153-n" ili="fixture-153" partOfSpeech="n"><Definition>a clear container for drinking water or wine</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000168-n"/></Synset>
<Synset id="fixture-en-90000154-n" ili="fixture-154" partOfSpeech="n"><Definition>a tall container for wine, oil or water</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000148-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000168-n"/></Synset>
<Synset id="fixture-en-90000155-n" ili="fixture-155" partOfSpeech="n"><Definition>a sharp tool for cutting bread or meat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000156-n" ili="fixture-156" partOfSpeech="n"><Definition>a tool with points for eating from a plate</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000157-n" ili="fixture-157" partOfSpeech="n"><Definition>a round tool for eating soup, laid beside the knife and fork</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000158-n" ili="fixture-158" partOfSpeech="n"><Definition>a heavy tool for driving nails into wood</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000159-n" ili="fixture-159" partOfSpeech="n"><Definition>a thin piece of iron that a hammer drives into wood</Definition>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000170-n"/></Synset>
<Synset id="fixture-en-90000160-n" ili="fixture-160" partOfSpeech="n"><Definition>a tool with teeth for cutting wood</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000161-n" ili="fixture-161" partOfSpeech="n"><Definition>a tool for cutting paper, cloth or hair</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000162-n" ili="fixture-162" partOfSpeech="n"><Definition>the hot box in a kitchen in which food is baked</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000177-n"/></Synset>
<Synset id="fixture-en-90000163-n" ili="fixture-163" partOfSpeech="n"><Definition>the box in a kitchen that keeps food cold</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000177-n"/></Synset>
<Synset id="fixture-en-90000164-v" ili="fixture-164" partOfSpeech="v"><Definition>to divide with a knife, a saw or scissors</Definition></Synset>
<Synset id="fixture-en-90000165-n" ili="fixture-165" partOfSpeech="n"><Definition>a substance that flows, as water does</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000166-n" ili="fixture-166" partOfSpeech="n"><Definition>the hard material from the trunk of a tree</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000167-n" ili="fixture-167" partOfSpeech="n"><Definition>the hard material of mountains, used to build walls</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000168-n" ili="fixture-168" partOfSpeech="n"><Definition>the clear hard material of windows and bottles</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000169-n" ili="fixture-169" partOfSpeech="n"><Definition>a hard bright material such as iron or gold</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000170-n" ili="fixture-170" partOfSpeech="n"><Definition>a strong metal from which tools are made</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000169-n"/></Synset>
<Synset id="fixture-en-90000171-n" ili="fixture-171" partOfSpeech="n"><Definition>an expensive yellow metal used for coins</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000169-n"/></Synset>
<Synset id="fixture-en-90000172-n" ili="fixture-172" partOfSpeech="n"><Definition>a white metal used for coins, cheaper than gold</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000169-n"/></Synset>
<Synset id="fixture-en-90000173-n" ili="fixture-173" partOfSpeech="n"><Definition>a thing with walls and a roof that people build</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000174-n" ili="fixture-174" partOfSpeech="n"><Definition>a building in which a family lives</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000175-n" ili="fixture-175" partOfSpeech="n"><Definition>a home of a few rooms in a big building</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000174-n"/></Synset>
<Synset id="fixture-en-90000176-n" ili="fixture-176" partOfSpeech="n"><Definition>a part of a house with its own walls and door</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000174-n"/></Synset>
<Synset id="fixture-en-90000177-n" ili="fixture-177" partOfSpeech="n"><Definition>the room where food is cooked</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000176-n"/></Synset>
<Synset id="fixture-en-90000178-n" ili="fixture-178" partOfSpeech="n"><Definition>a room with a bed, for sleeping</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000176-n"/></Synset>
<Synset id="fixture-en-90000179-n" ili="fixture-179" partOfSpeech="n"><Definition>the room where people wash with soap and water</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000176-n"/></Synset>
<Synset id="fixture-en-90000180-n" ili="fixture-180" partOfSpeech="n"><Definition>the room with a sofa where a family sits</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000176-n"/></Synset>
<Synset id="fixture-en-90000181-n" ili="fixture-181" partOfSpeech="n"><Definition>what people open to go into a house or room</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000174-n"/></Synset>
<Synset id="fixture-en-90000182-n" ili="fixture-182" partOfSpeech="n"><Definition>glass in a wall that lets light into a room</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000174-n"/></Synset>
<Synset id="fixture-en-90000183-n" ili="fixture-183" partOfSpeech="n"><Definition>a side of a room or building, made of stone</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000184-n" ili="fixture-184" partOfSpeech="n"><Definition>the top of a house, which keeps out the rain</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000174-n"/></Synset>
<Synset id="fixture-en-90000185-n" ili="fixture-185" partOfSpeech="n"><Definition>the part of a room on which people walk</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000176-n"/></Synset>
<Synset id="fixture-en-90000186-n" ili="fixture-186" partOfSpeech="n"><Definition>a small metal thing that opens a door</Definition></Synset>
<Synset id="fixture-en-90000187-n" ili="fixture-187" partOfSpeech="n"><Definition>the tables, chairs and beds in a house</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000188-n" ili="fixture-188" partOfSpeech="n"><Definition>furniture with legs and a flat top, at which meals are eaten</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000189-n" ili="fixture-189" partOfSpeech="n"><Definition>furniture on which one person sits at a table</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000190-n" ili="fixture-190" partOfSpeech="n"><Definition>a long soft seat in a living room</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000191-n" ili="fixture-191" partOfSpeech="n"><Definition>furniture on which people sleep</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000192-n" ili="fixture-192" partOfSpeech="n"><Definition>a soft thing for the head in bed</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000191-n"/></Synset>
<Synset id="fixture-en-90000193-n" ili="fixture-193" partOfSpeech="n"><Definition>a thing that gives light in a room</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000194-n" ili="fixture-194" partOfSpeech="n"><Definition>a substance used with water to wash the skin</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000195-v" ili="fixture-195" partOfSpeech="v"><Definition>to make a house, a wall or a bridge</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000018-v"/></Synset>
<Synset id="fixture-en-90000196-v" ili="fixture-196" partOfSpeech="v"><Definition>to move a door or window so that things can pass</Definition></Synset>
<Synset id="fixture-en-90000197-v" ili="fixture-197" partOfSpeech="v"><Definition>to move a door or window so that nothing can pass</Definition></Synset>
<Synset id="fixture-en-90000198-v" ili="fixture-198" partOfSpeech="v"><Definition>to rest on a chair or sofa</Definition></Synset>
<Synset id="fixture-en-90000199-v" ili="fixture-199" partOfSpeech="v"><Definition>to rest in bed at night with the eyes closed</Definition></Synset>
<Synset id="fixture-en-90000200-v" ili="fixture-200" partOfSpeech="v"><Definition>to stop sleeping in the morning</Definition></Synset>
<Synset id="fixture-en-90000201-v" ili="fixture-201" partOfSpeech="v"><Definition>to see things in the mind while sleeping</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000199-v"/></Synset>
<Synset id="fixture-en-90000202-v" ili="fixture-202" partOfSpeech="v"><Definition>to make clean with soap and water</Definition></Synset>
<Synset id="fixture-en-90000203-a" ili="fixture-203" partOfSpeech="a"><Definition>freshly washed</Definition></Synset>
<Synset id="fixture-en-90000204-a" ili="fixture-204" partOfSpeech="a"><Definition>covered with soil, and in need of washing</Definition></Synset>
<Synset id="fixture-en-90000205-n" ili="fixture-205" partOfSpeech="n"><Definition>a man, a woman or a child</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000002-n"/></Synset>
<Synset id="fixture-en-90000206-n" ili="fixture-206" partOfSpeech="n"><Definition>a grown male person, who was once a boy</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000207-n" ili="fixture-207" partOfSpeech="n"><Definition>a grown female person, who was once a girl</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000208-n" ili="fixture-208" partOfSpeech="n"><Definition>a young person, a boy or a girl</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000209-n" ili="fixture-209" partOfSpeech="n"><Definition>a child who will grow to be a man</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000208-n"/></Synset>
<Synset id="fixture-en-90000210-n" ili="fixture-210" partOfSpeech="n"><Definition>a child who will grow to be a woman</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000208-n"/></Synset>
<Synset id="fixture-en-90000211-n" ili="fixture-211" partOfSpeech="n"><Definition>a very young child, soon after birth</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000208-n"/></Synset>
<Synset id="fixture-en-90000212-n" ili="fixture-212" partOfSpeech="n"><Definition>a group of parents and their children</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000005-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000213-n" ili="fixture-213" partOfSpeech="n"><Definition>a person of the same family</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000214-n" ili="fixture-214" partOfSpeech="n"><Definition>a father or a mother</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000215-n" ili="fixture-215" partOfSpeech="n"><Definition>a man who has a son or daughter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000214-n"/></Synset>
<Synset id="fixture-en-90000216-n" ili="fixture-216" partOfSpeech="n"><Definition>a woman who has a son or daughter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000214-n"/></Synset>
<Synset id="fixture-en-90000217-n" ili="fixture-217" partOfSpeech="n"><Definition>a boy or man, to his parents</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000218-n" ili="fixture-218" partOfSpeech="n"><Definition>a girl or woman, to her parents</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000219-n" ili="fixture-219" partOfSpeech="n"><Definition>a son of the same parents</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000220-n" ili="fixture-220" partOfSpeech="n"><Definition>a daughter of the same parents</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000221-n" ili="fixture-221" partOfSpeech="n"><Definition>the father of a parent</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000222-n" ili="fixture-222" partOfSpeech="n"><Definition>the mother of a parent</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000223-n" ili="fixture-223" partOfSpeech="n"><Definition>the man whom a person has married</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000224-n" ili="fixture-224" partOfSpeech="n"><Definition>the woman whom a person has married</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000213-n"/></Synset>
<Synset id="fixture-en-90000225-n" ili="fixture-225" partOfSpeech="n"><Definition>a person whom one knows well and likes</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000226-n" ili="fixture-226" partOfSpeech="n"><Definition>a person whom one hates</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000227-v" ili="fixture-227" partOfSpeech="v"><Definition>to become husband or wife</Definition></Synset>
<Synset id="fixture-en-90000228-n" ili="fixture-228" partOfSpeech="n"><Definition>the head, arms, legs and all the rest of a person</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000229-n" ili="fixture-229" partOfSpeech="n"><Definition>the top of the body, with the face and hair</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000230-n" ili="fixture-230" partOfSpeech="n"><Definition>the front of the head, with the eyes, nose and mouth</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000229-n"/></Synset>
<Synset id="fixture-en-90000231-n" ili="fixture-231" partOfSpeech="n"><Definition>what grows on the skin of the head</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000229-n"/></Synset>
<Synset id="fixture-en-90000232-n" ili="fixture-232" partOfSpeech="n"><Definition>the part of the face that sees</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000230-n"/></Synset>
<Synset id="fixture-en-90000233-n" ili="fixture-233" partOfSpeech="n"><Definition>the part of the head that hears sounds</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000229-n"/></Synset>
<Synset id="fixture-en-90000234-n" ili="fixture-234" partOfSpeech="n"><Definition>the part of the face that smells and breathes</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000230-n"/></Synset>
<Synset id="fixture-en-90000235-n" ili="fixture-235" partOfSpeech="n"><Definition>the part of the face that eats and speaks</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000230-n"/></Synset>
<Synset id="fixture-en-90000236-n" ili="fixture-236" partOfSpeech="n"><Definition>one of the hard white things in the mouth that chew</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000235-n"/></Synset>
<Synset id="fixture-en-90000237-n" ili="fixture-237" partOfSpeech="n"><Definition>the soft part in the mouth that tells taste</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000235-n"/></Synset>
<Synset id="fixture-en-90000238-n" ili="fixture-238" partOfSpeech="n"><Definition>the long part of the body that ends in a hand</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000239-n" ili="fixture-239" partOfSpeech="n"><Definition>the end of the arm, with five fingers</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000238-n"/></Synset>
<Synset id="fixture-en-90000240-n" ili="fixture-240" partOfSpeech="n"><Definition>one of the five ends of a hand</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000239-n"/></Synset>
<Synset id="fixture-en-90000241-n" ili="fixture-241" partOfSpeech="n"><Definition>the hard end of a finger</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000240-n"/></Synset>
<Synset id="fixture-en-90000242-n" ili="fixture-242" partOfSpeech="n"><Definition>the long part of the body that ends in a foot</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000243-n" ili="fixture-243" partOfSpeech="n"><Definition>where the leg bends</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000242-n"/></Synset>
<Synset id="fixture-en-90000244-n" ili="fixture-244" partOfSpeech="n"><Definition>the end of the leg, on which a person walks</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000242-n"/></Synset>
<Synset id="fixture-en-90000245-n" ili="fixture-245" partOfSpeech="n"><Definition>the part of the body that moves the blood</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000246-n" ili="fixture-246" partOfSpeech="n"><Definition>the red liquid that the heart sends through the body</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/>
  <SynsetRelation relType="hypernym" target="fixture-en-90000165-n"/></Synset>
<Synset id="fixture-en-90000247-n" ili="fixture-247" partOfSpeech="n"><Definition>the part of the body where swallowed food goes</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000248-n" ili="fixture-248" partOfSpeech="n"><Definition>what covers the body</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000228-n"/></Synset>
<Synset id="fixture-en-90000249-n" ili="fixture-249" partOfSpeech="n"><Definition>what makes a person sick and in need of a doctor</Definition></Synset>
<Synset id="fixture-en-90000250-n" ili="fixture-250" partOfSpeech="n"><Definition>the state of a body with no illness</Definition></Synset>
<Synset id="fixture-en-90000251-n" ili="fixture-251" partOfSpeech="n"><Definition>a high temperature of the body in an illness</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000249-n"/></Synset>
<Synset id="fixture-en-90000252-n" ili="fixture-252" partOfSpeech="n"><Definition>what a sick or hurt body feels</Definition></Synset>
<Synset id="fixture-en-90000253-n" ili="fixture-253" partOfSpeech="n"><Definition>a substance that a doctor gives to cure an illness</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000254-n" ili="fixture-254" partOfSpeech="n"><Definition>a building where doctors and nurses care for the sick</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000255-v" ili="fixture-255" partOfSpeech="v"><Definition>to make a sick person healthy</Definition></Synset>
<Synset id="fixture-en-90000256-v" ili="fixture-256" partOfSpeech="v"><Definition>to know with the eyes</Definition></Synset>
<Synset id="fixture-en-90000257-v" ili="fixture-257" partOfSpeech="v"><Definition>to turn the eyes to a thing so as to see it</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000256-v"/></Synset>
<Synset id="fixture-en-90000258-v" ili="fixture-258" partOfSpeech="v"><Definition>to know a sound with the ears</Definition></Synset>
<Synset id="fixture-en-90000259-v" ili="fixture-259" partOfSpeech="v"><Definition>to know with the nose</Definition></Synset>
<Synset id="fixture-en-90000260-v" ili="fixture-260" partOfSpeech="v"><Definition>to take in air through the nose or mouth</Definition></Synset>
<Synset id="fixture-en-90000261-a" ili="fixture-261" partOfSpeech="a"><Definition>having an illness or a fever</Definition></Synset>
<Synset id="fixture-en-90000262-a" ili="fixture-262" partOfSpeech="a"><Definition>in good health</Definition></Synset>
<Synset id="fixture-en-90000263-n" ili="fixture-263" partOfSpeech="n"><Definition>a state of the mind such as joy, fear or love</Definition></Synset>
<Synset id="fixture-en-90000264-n" ili="fixture-264" partOfSpeech="n"><Definition>the feeling of a happy person</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000263-n"/></Synset>
<Synset id="fixture-en-90000265-n" ili="fixture-265" partOfSpeech="n"><Definition>the feeling of a sad person</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000263-n"/></Synset>
<Synset id="fixture-en-90000266-n" ili="fixture-266" partOfSpeech="n"><Definition>the feeling that pain or death is near</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000263-n"/></Synset>
<Synset id="fixture-en-90000267-n" ili="fixture-267" partOfSpeech="n"><Definition>the strong feeling of a person toward an enemy</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000263-n"/></Synset>
<Synset id="fixture-en-90000268-n" ili="fixture-268" partOfSpeech="n"><Definition>the strong feeling of a person for family and friends</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000263-n"/></Synset>
<Synset id="fixture-en-90000269-v" ili="fixture-269" partOfSpeech="v"><Definition>to have a strong, happy feeling for a person</Definition></Synset>
<Synset id="fixture-en-90000270-v" ili="fixture-270" partOfSpeech="v"><Definition>to feel lasting anger toward an enemy</Definition></Synset>
<Synset id="fixture-en-90000271-v" ili="fixture-271" partOfSpeech="v"><Definition>to make the sound of joy</Definition></Synset>
<Synset id="fixture-en-90000272-v" ili="fixture-272" partOfSpeech="v"><Definition>to show sadness or pain with wet eyes</Definition></Synset>
<Synset id="fixture-en-90000273-a" ili="fixture-273" partOfSpeech="a"><Definition>full of joy, and ready to laugh</Definition></Synset>
<Synset id="fixture-en-90000274-a" ili="fixture-274" partOfSpeech="a"><Definition>full of sorrow, and ready to cry</Definition></Synset>
<Synset id="fixture-en-90000275-n" ili="fixture-275" partOfSpeech="n"><Definition>the things of cloth that people wear</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000276-n"/></Synset>
<Synset id="fixture-en-90000276-n" ili="fixture-276" partOfSpeech="n"><Definition>a material of wool or cotton for making clothes</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000277-n" ili="fixture-277" partOfSpeech="n"><Definition>the hair of sheep, made into warm cloth</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000276-n"/></Synset>
<Synset id="fixture-en-90000278-n" ili="fixture-278" partOfSpeech="n"><Definition>light cloth made from a plant</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000276-n"/></Synset>
<Synset id="fixture-en-90000279-n" ili="fixture-279" partOfSpeech="n"><Definition>cotton clothing for the arms and the top of the body</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000280-n" ili="fixture-280" partOfSpeech="n"><Definition>clothing that covers each leg, worn with a shirt</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000281-n" ili="fixture-281" partOfSpeech="n"><Definition>clothing that hangs around the legs, worn with a shirt</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000282-n" ili="fixture-282" partOfSpeech="n"><Definition>warm clothing of wool, worn in winter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000283-n" ili="fixture-283" partOfSpeech="n"><Definition>clothing for the head</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000284-n" ili="fixture-284" partOfSpeech="n"><Definition>what a person wears on the foot, over a sock</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000285-n" ili="fixture-285" partOfSpeech="n"><Definition>a tall shoe for rain or snow</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000284-n"/></Synset>
<Synset id="fixture-en-90000286-n" ili="fixture-286" partOfSpeech="n"><Definition>soft clothing for the foot, inside a shoe</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000275-n"/></Synset>
<Synset id="fixture-en-90000287-v" ili="fixture-287" partOfSpeech="v"><Definition>to have clothes on the body</Definition></Synset>
<Synset id="fixture-en-90000288-v" ili="fixture-288" partOfSpeech="v"><Definition>to join pieces of cloth so as to make clothes</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000018-v"/></Synset>
<Synset id="fixture-en-90000289-n" ili="fixture-289" partOfSpeech="n"><Definition>what the eye sees as red, green or blue</Definition></Synset>
<Synset id="fixture-en-90000290-a" ili="fixture-290" partOfSpeech="a"><Definition>of the colour of blood</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000291-a" ili="fixture-291" partOfSpeech="a"><Definition>of a colour between red and yellow</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000292-a" ili="fixture-292" partOfSpeech="a"><Definition>of the colour of a lemon</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000293-a" ili="fixture-293" partOfSpeech="a"><Definition>of the colour of grass</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000294-a" ili="fixture-294" partOfSpeech="a"><Definition>of the colour of the sky</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000295-a" ili="fixture-295" partOfSpeech="a"><Definition>of the colour of snow</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000296-a" ili="fixture-296" partOfSpeech="a"><Definition>of the darkest colour, like the night</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000289-n"/></Synset>
<Synset id="fixture-en-90000297-n" ili="fixture-297" partOfSpeech="n"><Definition>the dry part of the world, beside the sea</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000298-n" ili="fixture-298" partOfSpeech="n"><Definition>the dark substance in which plants grow</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000297-n"/></Synset>
<Synset id="fixture-en-90000299-n" ili="fixture-299" partOfSpeech="n"><Definition>very high land of rock, often with snow on top</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/></Synset>
<Synset id="fixture-en-90000300-n" ili="fixture-300" partOfSpeech="n"><Definition>high land, smaller than a mountain</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/></Synset>
<Synset id="fixture-en-90000301-n" ili="fixture-301" partOfSpeech="n"><Definition>low land between mountains, where a river flows</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/></Synset>
<Synset id="fixture-en-90000302-n" ili="fixture-302" partOfSpeech="n"><Definition>land with the sea all around it</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/></Synset>
<Synset id="fixture-en-90000303-n" ili="fixture-303" partOfSpeech="n"><Definition>land of sand beside the sea</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000304-n"/></Synset>
<Synset id="fixture-en-90000304-n" ili="fixture-304" partOfSpeech="n"><Definition>tiny pieces of stone on a beach</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000305-n" ili="fixture-305" partOfSpeech="n"><Definition>a sea, a lake or a river</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000122-n"/></Synset>
<Synset id="fixture-en-90000306-n" ili="fixture-306" partOfSpeech="n"><Definition>the huge body of salt water on which ships sail</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000305-n"/></Synset>
<Synset id="fixture-en-90000307-n" ili="fixture-307" partOfSpeech="n"><Definition>a body of water with land all around it</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000305-n"/></Synset>
<Synset id="fixture-en-90000308-n" ili="fixture-308" partOfSpeech="n"><Definition>water that flows along a valley to the sea</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000305-n"/></Synset>
<Synset id="fixture-en-90000309-n" ili="fixture-309" partOfSpeech="n"><Definition>a small river</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000308-n"/></Synset>
<Synset id="fixture-en-90000310-n" ili="fixture-310" partOfSpeech="n"><Definition>water that the wind raises on the sea</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000306-n"/></Synset>
<Synset id="fixture-en-90000311-n" ili="fixture-311" partOfSpeech="n"><Definition>the blue place above, where the sun and clouds are</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000312-n" ili="fixture-312" partOfSpeech="n"><Definition>the star that gives light and heat by day</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000314-n"/></Synset>
<Synset id="fixture-en-90000313-n" ili="fixture-313" partOfSpeech="n"><Definition>the round white thing that shines in the sky at night</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000311-n"/></Synset>
<Synset id="fixture-en-90000314-n" ili="fixture-314" partOfSpeech="n"><Definition>a far point of light in the night sky</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000311-n"/></Synset>
<Synset id="fixture-en-90000315-n" ili="fixture-315" partOfSpeech="n"><Definition>what comes from the sun or a lamp and lets people see</Definition></Synset>
<Synset id="fixture-en-90000316-n" ili="fixture-316" partOfSpeech="n"><Definition>the substance under the sky that people breathe</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000317-n" ili="fixture-317" partOfSpeech="n"><Definition>the heat and light of wood that burns</Definition></Synset>
<Synset id="fixture-en-90000318-n" ili="fixture-318" partOfSpeech="n"><Definition>the sun, rain, wind and temperature of a day</Definition></Synset>
<Synset id="fixture-en-90000319-n" ili="fixture-319" partOfSpeech="n"><Definition>a white thing in the sky from which rain falls</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000311-n"/></Synset>
<Synset id="fixture-en-90000320-n" ili="fixture-320" partOfSpeech="n"><Definition>water that falls from the clouds</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000318-n"/></Synset>
<Synset id="fixture-en-90000321-n" ili="fixture-321" partOfSpeech="n"><Definition>soft white ice that falls from the clouds in winter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000318-n"/></Synset>
<Synset id="fixture-en-90000322-n" ili="fixture-322" partOfSpeech="n"><Definition>water that has frozen hard in the cold</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000122-n"/></Synset>
<Synset id="fixture-en-90000323-n" ili="fixture-323" partOfSpeech="n"><Definition>air that moves and drives the clouds</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000318-n"/></Synset>
<Synset id="fixture-en-90000324-n" ili="fixture-324" partOfSpeech="n"><Definition>weather with strong wind and much rain</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000318-n"/></Synset>
<Synset id="fixture-en-90000325-n" ili="fixture-325" partOfSpeech="n"><Definition>high temperature, as from the sun or a fire</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000008-n"/></Synset>
<Synset id="fixture-en-90000326-v" ili="fixture-326" partOfSpeech="v"><Definition>to fall from the clouds as water</Definition></Synset>
<Synset id="fixture-en-90000327-v" ili="fixture-327" partOfSpeech="v"><Definition>to fall from the clouds in cold white pieces</Definition></Synset>
<Synset id="fixture-en-90000328-v" ili="fixture-328" partOfSpeech="v"><Definition>to turn to ice in the cold</Definition></Synset>
<Synset id="fixture-en-90000329-v" ili="fixture-329" partOfSpeech="v"><Definition>to turn from ice or snow to water in the heat</Definition></Synset>
<Synset id="fixture-en-90000330-v" ili="fixture-330" partOfSpeech="v"><Definition>to be on fire</Definition></Synset>
<Synset id="fixture-en-90000331-v" ili="fixture-331" partOfSpeech="v"><Definition>to give light, as the sun and the stars do</Definition></Synset>
<Synset id="fixture-en-90000332-a" ili="fixture-332" partOfSpeech="a"><Definition>of high temperature, like fire</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000008-n"/></Synset>
<Synset id="fixture-en-90000333-a" ili="fixture-333" partOfSpeech="a"><Definition>a little hot</Definition>
  <SynsetRelation relType="similar" target="fixture-en-90000332-a"/></Synset>
<Synset id="fixture-en-90000334-a" ili="fixture-334" partOfSpeech="a"><Definition>of low temperature, like ice</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000008-n"/></Synset>
<Synset id="fixture-en-90000335-a" ili="fixture-335" partOfSpeech="a"><Definition>a little cold</Definition>
  <SynsetRelation relType="similar" target="fixture-en-90000334-a"/></Synset>
<Synset id="fixture-en-90000336-a" ili="fixture-336" partOfSpeech="a"><Definition>covered with water or rain</Definition></Synset>
<Synset id="fixture-en-90000337-a" ili="fixture-337" partOfSpeech="a"><Definition>without water or rain</Definition></Synset>
<Synset id="fixture-en-90000338-a" ili="fixture-338" partOfSpeech="a"><Definition>without light, as at night</Definition></Synset>
<Synset id="fixture-en-90000339-a" ili="fixture-339" partOfSpeech="a"><Definition>full of light, as when the sun shines</Definition></Synset>
<Synset id="fixture-en-90000340-n" ili="fixture-340" partOfSpeech="n"><Definition>what a clock measures in hours and minutes</Definition></Synset>
<Synset id="fixture-en-90000341-n" ili="fixture-341" partOfSpeech="n"><Definition>a thing that shows the time</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000342-n" ili="fixture-342" partOfSpeech="n"><Definition>a short time, of which an hour has sixty</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000343-n"/></Synset>
<Synset id="fixture-en-90000343-n" ili="fixture-343" partOfSpeech="n"><Definition>a time of sixty minutes</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000344-n"/></Synset>
<Synset id="fixture-en-90000344-n" ili="fixture-344" partOfSpeech="n"><Definition>the time from one morning to the next</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000348-n"/></Synset>
<Synset id="fixture-en-90000345-n" ili="fixture-345" partOfSpeech="n"><Definition>the start of the day, when people wake up</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000344-n"/></Synset>
<Synset id="fixture-en-90000346-n" ili="fixture-346" partOfSpeech="n"><Definition>the end of the day, before the night</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000344-n"/></Synset>
<Synset id="fixture-en-90000347-n" ili="fixture-347" partOfSpeech="n"><Definition>the dark time when the moon shines and people sleep</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/></Synset>
<Synset id="fixture-en-90000348-n" ili="fixture-348" partOfSpeech="n"><Definition>a time of seven days</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000349-n"/></Synset>
<Synset id="fixture-en-90000349-n" ili="fixture-349" partOfSpeech="n"><Definition>a time of about four weeks</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000350-n"/></Synset>
<Synset id="fixture-en-90000350-n" ili="fixture-350" partOfSpeech="n"><Definition>a time of twelve months</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/></Synset>
<Synset id="fixture-en-90000351-n" ili="fixture-351" partOfSpeech="n"><Definition>one of the four parts of the year, each with its weather</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000340-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000350-n"/></Synset>
<Synset id="fixture-en-90000352-n" ili="fixture-352" partOfSpeech="n"><Definition>the season of flowers, after winter</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000351-n"/></Synset>
<Synset id="fixture-en-90000353-n" ili="fixture-353" partOfSpeech="n"><Definition>the hot season, after spring</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000351-n"/></Synset>
<Synset id="fixture-en-90000354-n" ili="fixture-354" partOfSpeech="n"><Definition>the season after summer, when leaves fall</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000351-n"/></Synset>
<Synset id="fixture-en-90000355-n" ili="fixture-355" partOfSpeech="n"><Definition>the cold season of snow</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000351-n"/></Synset>
<Synset id="fixture-en-90000356-n" ili="fixture-356" partOfSpeech="n"><Definition>a thing in which people travel</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000357-n" ili="fixture-357" partOfSpeech="n"><Definition>a vehicle with four wheels and an engine, driven on roads</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000358-n" ili="fixture-358" partOfSpeech="n"><Definition>a big road vehicle that carries many people</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000359-n" ili="fixture-359" partOfSpeech="n"><Definition>a big road vehicle that carries heavy things</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000360-n" ili="fixture-360" partOfSpeech="n"><Definition>a vehicle with two wheels and no engine, which a person rides</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000361-n" ili="fixture-361" partOfSpeech="n"><Definition>a long vehicle that travels from station to station</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000362-n" ili="fixture-362" partOfSpeech="n"><Definition>a vehicle with wings that flies from an airport</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000363-n" ili="fixture-363" partOfSpeech="n"><Definition>a small vehicle that travels on water</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000364-n" ili="fixture-364" partOfSpeech="n"><Definition>a big boat that sails the sea from port to port</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000356-n"/></Synset>
<Synset id="fixture-en-90000365-n" ili="fixture-365" partOfSpeech="n"><Definition>a round part on which a car or bicycle moves</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000357-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000360-n"/></Synset>
<Synset id="fixture-en-90000366-n" ili="fixture-366" partOfSpeech="n"><Definition>the part that makes a car or truck move</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000357-n"/></Synset>
<Synset id="fixture-en-90000367-n" ili="fixture-367" partOfSpeech="n"><Definition>a way between towns for cars and trucks</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000368-n" ili="fixture-368" partOfSpeech="n"><Definition>a road in a town, with houses and shops</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000367-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000373-n"/></Synset>
<Synset id="fixture-en-90000369-n" ili="fixture-369" partOfSpeech="n"><Definition>what carries a road over a river</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000367-n"/></Synset>
<Synset id="fixture-en-90000370-n" ili="fixture-370" partOfSpeech="n"><Definition>a building where trains or buses stop</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000371-n" ili="fixture-371" partOfSpeech="n"><Definition>a place where planes start and end a journey</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000372-n" ili="fixture-372" partOfSpeech="n"><Definition>a place by the sea where ships stop</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000373-n" ili="fixture-373" partOfSpeech="n"><Definition>a place with many streets, buildings and people</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000374-n" ili="fixture-374" partOfSpeech="n"><Definition>a very small town among fields and farms</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000375-n" ili="fixture-375" partOfSpeech="n"><Definition>travel from one place to another</Definition></Synset>
<Synset id="fixture-en-90000376-v" ili="fixture-376" partOfSpeech="v"><Definition>to change place</Definition></Synset>
<Synset id="fixture-en-90000377-v" ili="fixture-377" partOfSpeech="v"><Definition>to go far by train, plane or ship</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000378-v" ili="fixture-378" partOfSpeech="v"><Definition>to move on foot</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000379-v" ili="fixture-379" partOfSpeech="v"><Definition>to move fast on foot</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000380-v" ili="fixture-380" partOfSpeech="v"><Definition>to push the body into the air with the legs</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000381-v" ili="fixture-381" partOfSpeech="v"><Definition>to move down through the air</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000382-v" ili="fixture-382" partOfSpeech="v"><Definition>to move through water, as a fish does</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000383-v" ili="fixture-383" partOfSpeech="v"><Definition>to move through the air, as a bird or a plane does</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
<Synset id="fixture-en-90000384-v" ili="fixture-384" partOfSpeech="v"><Definition>to travel in a ship or boat</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000377-v"/></Synset>
<Synset id="fixture-en-90000385-v" ili="fixture-385" partOfSpeech="v"><Definition>to make a car, bus or truck go</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000377-v"/></Synset>
<Synset id="fixture-en-90000386-v" ili="fixture-386" partOfSpeech="v"><Definition>to travel on a horse</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000377-v"/></Synset>
<Synset id="fixture-en-90000387-a" ili="fixture-387" partOfSpeech="a"><Definition>moving at high speed</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000009-n"/></Synset>
<Synset id="fixture-en-90000388-a" ili="fixture-388" partOfSpeech="a"><Definition>moving at low speed</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000009-n"/></Synset>
<Synset id="fixture-en-90000389-n" ili="fixture-389" partOfSpeech="n"><Definition>what a person does for a wage</Definition></Synset>
<Synset id="fixture-en-90000390-n" ili="fixture-390" partOfSpeech="n"><Definition>a person who has a job</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000391-n" ili="fixture-391" partOfSpeech="n"><Definition>a person who cures illness with medicine</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000392-n" ili="fixture-392" partOfSpeech="n"><Definition>a person who cares for the sick in a hospital, with a doctor</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000393-n" ili="fixture-393" partOfSpeech="n"><Definition>a person who works the fields of a farm</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000394-n" ili="fixture-394" partOfSpeech="n"><Definition>a person who bakes and sells bread</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000395-n" ili="fixture-395" partOfSpeech="n"><Definition>a person who makes meals in a restaurant</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000396-n" ili="fixture-396" partOfSpeech="n"><Definition>a person who makes furniture from wood with saw and hammer</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000397-n" ili="fixture-397" partOfSpeech="n"><Definition>a person who drives a car or a bus</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000398-n" ili="fixture-398" partOfSpeech="n"><Definition>a person who works on a ship</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000399-n" ili="fixture-399" partOfSpeech="n"><Definition>a person who hunts wild animals with a dog</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000400-n" ili="fixture-400" partOfSpeech="n"><Definition>the coins and paper with which people pay</Definition></Synset>
<Synset id="fixture-en-90000401-n" ili="fixture-401" partOfSpeech="n"><Definition>a round piece of metal used as money</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000400-n"/></Synset>
<Synset id="fixture-en-90000402-n" ili="fixture-402" partOfSpeech="n"><Definition>the money paid for work</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000400-n"/></Synset>
<Synset id="fixture-en-90000403-n" ili="fixture-403" partOfSpeech="n"><Definition>the money that a person must pay to buy a thing</Definition></Synset>
<Synset id="fixture-en-90000404-n" ili="fixture-404" partOfSpeech="n"><Definition>a business that keeps and lends money</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000405-n" ili="fixture-405" partOfSpeech="n"><Definition>the land beside a river</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000297-n"/>
  <SynsetRelation relType="holo_part" target="fixture-en-90000308-n"/></Synset>
<Synset id="fixture-en-90000406-n" ili="fixture-406" partOfSpeech="n"><Definition>a long seat of wood in a garden or street</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000187-n"/></Synset>
<Synset id="fixture-en-90000407-n" ili="fixture-407" partOfSpeech="n"><Definition>a building where things are sold for money</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000408-n" ili="fixture-408" partOfSpeech="n"><Definition>a place in a town where farmers sell food</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000004-n"/></Synset>
<Synset id="fixture-en-90000409-n" ili="fixture-409" partOfSpeech="n"><Definition>a place where people pay to eat a meal</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000410-v" ili="fixture-410" partOfSpeech="v"><Definition>to do a job</Definition></Synset>
<Synset id="fixture-en-90000411-v" ili="fixture-411" partOfSpeech="v"><Definition>to get a thing in a shop for money</Definition>
  <SynsetRelation relType="entails" target="fixture-en-90000413-v"/></Synset>
<Synset id="fixture-en-90000412-v" ili="fixture-412" partOfSpeech="v"><Definition>to give a thing for money in a shop or market</Definition></Synset>
<Synset id="fixture-en-90000413-v" ili="fixture-413" partOfSpeech="v"><Definition>to give money as a price or a wage</Definition></Synset>
<Synset id="fixture-en-90000414-a" ili="fixture-414" partOfSpeech="a"><Definition>having much money</Definition></Synset>
<Synset id="fixture-en-90000415-a" ili="fixture-415" partOfSpeech="a"><Definition>having little money</Definition></Synset>
<Synset id="fixture-en-90000416-a" ili="fixture-416" partOfSpeech="a"><Definition>of low price</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000403-n"/></Synset>
<Synset id="fixture-en-90000417-a" ili="fixture-417" partOfSpeech="a"><Definition>of high price</Definition>
  <SynsetRelation relType="attribute" target="fixture-en-90000403-n"/></Synset>
<Synset id="fixture-en-90000418-n" ili="fixture-418" partOfSpeech="n"><Definition>a building where teachers teach children</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000420-n"/>
  <SynsetRelation relType="mero_member" target="fixture-en-90000419-n"/></Synset>
<Synset id="fixture-en-90000419-n" ili="fixture-419" partOfSpeech="n"><Definition>a person who teaches students at a school</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000420-n" ili="fixture-420" partOfSpeech="n"><Definition>a person who learns at a school</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000205-n"/></Synset>
<Synset id="fixture-en-90000421-n" ili="fixture-421" partOfSpeech="n"><Definition>an hour in which a teacher teaches</Definition></Synset>
<Synset id="fixture-en-90000422-n" ili="fixture-422" partOfSpeech="n"><Definition>many pages of words for people to read</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000427-n"/></Synset>
<Synset id="fixture-en-90000423-n" ili="fixture-423" partOfSpeech="n"><Definition>one side of a piece of paper in a book</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000422-n"/></Synset>
<Synset id="fixture-en-90000424-n" ili="fixture-424" partOfSpeech="n"><Definition>a flat piece of paper</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000422-n"/>
  <SynsetRelation relType="mero_substance" target="fixture-en-90000427-n"/></Synset>
<Synset id="fixture-en-90000425-n" ili="fixture-425" partOfSpeech="n"><Definition>a book that explains the words of a language</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000422-n"/></Synset>
<Synset id="fixture-en-90000426-n" ili="fixture-426" partOfSpeech="n"><Definition>a building where books are kept for people to read</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000173-n"/></Synset>
<Synset id="fixture-en-90000427-n" ili="fixture-427" partOfSpeech="n"><Definition>the thin material on which people write</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000003-n"/></Synset>
<Synset id="fixture-en-90000428-n" ili="fixture-428" partOfSpeech="n"><Definition>a tool for writing on paper with ink</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000429-n" ili="fixture-429" partOfSpeech="n"><Definition>a tool of wood for writing, like a pen</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000147-n"/></Synset>
<Synset id="fixture-en-90000430-n" ili="fixture-430" partOfSpeech="n"><Definition>the words that a group of people speak and write</Definition></Synset>
<Synset id="fixture-en-90000431-n" ili="fixture-431" partOfSpeech="n"><Definition>a piece of language, written with letters</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000430-n"/></Synset>
<Synset id="fixture-en-90000432-n" ili="fixture-432" partOfSpeech="n"><Definition>a written sign that is part of a word</Definition>
  <SynsetRelation relType="holo_part" target="fixture-en-90000431-n"/></Synset>
<Synset id="fixture-en-90000433-n" ili="fixture-433" partOfSpeech="n"><Definition>a person who writes books</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000434-n" ili="fixture-434" partOfSpeech="n"><Definition>what the ears hear</Definition></Synset>
<Synset id="fixture-en-90000435-n" ili="fixture-435" partOfSpeech="n"><Definition>the sound of a person who speaks or sings</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000434-n"/></Synset>
<Synset id="fixture-en-90000436-n" ili="fixture-436" partOfSpeech="n"><Definition>the sounds that people sing or play on instruments</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000434-n"/></Synset>
<Synset id="fixture-en-90000437-n" ili="fixture-437" partOfSpeech="n"><Definition>a piece of music with words, for the voice</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000436-n"/></Synset>
<Synset id="fixture-en-90000438-n" ili="fixture-438" partOfSpeech="n"><Definition>a thing on which a musician plays music</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000001-n"/></Synset>
<Synset id="fixture-en-90000439-n" ili="fixture-439" partOfSpeech="n"><Definition>a musical instrument with six strings, played with songs</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000438-n"/></Synset>
<Synset id="fixture-en-90000440-n" ili="fixture-440" partOfSpeech="n"><Definition>a big musical instrument played with the fingers</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000438-n"/></Synset>
<Synset id="fixture-en-90000441-n" ili="fixture-441" partOfSpeech="n"><Definition>a round musical instrument that is hit while people dance</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000438-n"/></Synset>
<Synset id="fixture-en-90000442-n" ili="fixture-442" partOfSpeech="n"><Definition>a person who plays music</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000390-n"/></Synset>
<Synset id="fixture-en-90000443-n" ili="fixture-443" partOfSpeech="n"><Definition>a musician who sings songs</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000442-n"/></Synset>
<Synset id="fixture-en-90000444-v" ili="fixture-444" partOfSpeech="v"><Definition>to give lessons to students</Definition>
  <SynsetRelation relType="causes" target="fixture-en-90000445-v"/></Synset>
<Synset id="fixture-en-90000445-v" ili="fixture-445" partOfSpeech="v"><Definition>to come to know, from a teacher or a book</Definition></Synset>
<Synset id="fixture-en-90000446-v" ili="fixture-446" partOfSpeech="v"><Definition>to see and understand the words of a book</Definition></Synset>
<Synset id="fixture-en-90000447-v" ili="fixture-447" partOfSpeech="v"><Definition>to put words on paper with a pen</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000018-v"/></Synset>
<Synset id="fixture-en-90000448-v" ili="fixture-448" partOfSpeech="v"><Definition>to say the words of a language with the voice</Definition></Synset>
<Synset id="fixture-en-90000449-v" ili="fixture-449" partOfSpeech="v"><Definition>to make music with the voice</Definition></Synset>
<Synset id="fixture-en-90000450-v" ili="fixture-450" partOfSpeech="v"><Definition>to move the body to music</Definition>
  <SynsetRelation relType="hypernym" target="fixture-en-90000376-v"/></Synset>
</Lexicon>
</LexicalResource>
