// Wrong: takes half the board and one row for the longest possible path.
#include <bits/stdc++.h>
using namespace std;
int n,g[20][20],ds[20][20];
int dr[4]={-1,0,0,1},dc[4]={0,-1,1,0};
int main(){
  cin>>n;int r=0,c=0,sz=2,ate=0;int t=0;
  for(int i=0;i<n;i++)for(int j=0;j<n;j++){cin>>g[i][j];if(g[i][j]==9){r=i;c=j;g[i][j]=0;}}
  while(true){
    memset(ds,-1,sizeof ds);
    queue<pair<int,int>> q;q.push({r,c});ds[r][c]=0;
    vector<array<int,3>> f;
    while(!q.empty()){
      int x=q.front().first,y=q.front().second;q.pop();
      if(g[x][y]>0&&g[x][y]<sz)f.push_back({ds[x][y],x,y});
      for(int d=0;d<4;d++){
        int a=x+dr[d],b=y+dc[d];
        if(a<0||b<0||a>=n||b>=n||ds[a][b]>=0)continue;
        if(g[a][b]>sz)continue;
        ds[a][b]=ds[x][y]+1;q.push({a,b});
      }
    }
    sort(f.begin(),f.end());
    if(f.empty()||f[0][0]>n*n/2+n)break;
    t+=f[0][0];r=f[0][1];c=f[0][2];g[r][c]=0;
    if(++ate==sz){sz++;ate=0;}
  }
  cout<<t<<endl;
}
