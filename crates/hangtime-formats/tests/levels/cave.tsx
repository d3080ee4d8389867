<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="cave.png" width="128" height="16"/>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>
  </objectgroup>
 </tile>
 <tile id="2" type="Spikes">
  <objectgroup><object id="1" x="0" y="10" width="16" height="6"/></objectgroup>
 </tile>
 <tile id="3">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
 </tile>
 <tile id="4" type="Ladder"/>
 <tile id="5">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"><ellipse/></object></objectgroup>
 </tile>
 <tile id="6" type="Coin"/>
 <tile id="7">
  <properties>
   <property name="left_height" type="int" value="0"/>
   <property name="right_height" type="int" value="8"/>
  </properties>
 </tile>
</tileset>
